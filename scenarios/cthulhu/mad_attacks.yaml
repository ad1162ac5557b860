game: cthulhu
about: A mad computer player takes its turn like anyone else.
tokens: [3, 0, 3, 3]
first: 2
dice: [yellow_sign, yellow_sign]
expect:
  tokens: [2, 0, 3, 3]
  winner: none
  rules: [mad_attacks, ai_target]
