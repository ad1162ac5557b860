game: zanzibar
about: A computer leader rolls again on points, even 260, and stops on 1-2-3.
humans: []
dice: [[1, 1, 6], [1, 2, 3], [2, 2, 4], [2, 2, 5]]
expect:
  tokens: [18, 22]
  winner: none
  rules: [roll_limit, rank_123]
