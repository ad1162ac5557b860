game: cthulhu
about: The human holds the most, and answers the attack with a Yellow Sign.
tokens: [5, 3, 3, 2]
first: 3
dice: [yellow_sign, yellow_sign]
expect:
  tokens: [4, 3, 2, 2]
  rules: [ai_target, yellow_sign_counter]
