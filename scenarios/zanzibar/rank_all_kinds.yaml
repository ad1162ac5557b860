game: zanzibar
about: All four kinds meet in one round, and the points hand receives 4 from each.
players: 4
dice: [[1, 2, 3], [4, 5, 6], [1, 1, 6], [3, 3, 3]]
decisions: [stop]
expect:
  tokens: [16, 16, 32, 16]
  winner: none
  rules: [rank_123, rank_triple, rank_zanzibar]
