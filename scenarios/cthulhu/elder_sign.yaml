game: cthulhu
about: Each Elder Sign gives a token to whoever rolled it.
dice: [elder_sign, elder_sign]
decisions: [attack 2]
expect:
  tokens: [4, 4, 3, 3]
  winner: none
  rules: [elder_sign]
