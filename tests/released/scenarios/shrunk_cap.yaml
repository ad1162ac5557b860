game: cthulhu
about: An Elder Sign gives nothing when, and only when, the players hold all 18 tokens between them. Cut from seed 109511.
players: 4
humans: []
tokens: [4, 6, 4, 4]
first: 3
dice: [elder_sign, yellow_sign]
stop_after: 1
expect:
  tokens: [4, 6, 3, 4]
  winner: none
  rules: [elder_sign_cap]
