game: zanzibar
about: Seat 1 leads both rounds, and rolls the lowest hand of the second.
players: 4
humans: [1, 2, 3, 4]
rules: {leader: same}
dice: [[2, 2, 6], [2, 2, 5], [1, 1, 5], [2, 2, 3], [2, 2, 3], [2, 2, 6], [2, 2, 6], [1, 1, 5]]
decisions: [stop, stop]
expect:
  tokens: [22, 18, 18, 22]
  winner: none
  rules: [lowest_receives]
