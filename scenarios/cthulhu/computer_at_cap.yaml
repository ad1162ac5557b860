game: cthulhu
about: Two computers roll Elder Signs while the players hold all 18.
tokens: [4, 4, 6, 4]
first: 4
dice: [elder_sign, elder_sign]
expect:
  tokens: [4, 4, 6, 4]
  cthulhu: 0
  next: 1
  rules: [elder_sign_cap]
