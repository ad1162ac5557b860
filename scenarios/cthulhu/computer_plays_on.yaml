game: cthulhu
about: The game goes on among the computers after the human has gone mad.
tokens: [0, 2, 3, 4]
first: 2
dice: [yellow_sign, yellow_sign, tentacle, elder_sign]
expect:
  tokens: [0, 1, 4, 3]
  winner: none
  next: 4
  rules: [ai_target, turn_order]
