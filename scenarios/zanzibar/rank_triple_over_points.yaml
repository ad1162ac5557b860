game: zanzibar
about: Three 2s, worth 6 as points, beat 260 points.
dice: [[1, 1, 6], [2, 2, 2]]
decisions: [stop]
expect:
  tokens: [23, 17]
  winner: none
  rules: [rank_triple]
