game: zanzibar
about: 1-2-3 beats the best points hand, 1-1-6.
dice: [[1, 2, 3], [1, 1, 6]]
decisions: [stop]
expect:
  tokens: [18, 22]
  winner: none
  rules: [rank_123]
