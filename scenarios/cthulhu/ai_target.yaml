game: cthulhu
about: A computer player attacks the richest opponent, though it holds more itself.
tokens: [2, 6, 3, 4]
first: 2
dice: [yellow_sign, yellow_sign]
expect:
  tokens: [2, 5, 3, 3]
  winner: none
  rules: [ai_target]
