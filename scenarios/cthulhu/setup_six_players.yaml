game: cthulhu
about: Six players hold all 18 tokens from the start, so the first Elder Sign gives nothing.
players: 6
dice: [elder_sign, yellow_sign]
decisions: [attack 6]
expect:
  tokens: [2, 3, 3, 3, 3, 3]
  winner: none
  rules: [setup, elder_sign_cap]
