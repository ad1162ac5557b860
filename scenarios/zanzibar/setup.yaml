game: zanzibar
about: Two players start with 20 chips each.
dice: []
stop_after: 0
expect:
  tokens: [20, 20]
  winner: none
  rules: [setup]
