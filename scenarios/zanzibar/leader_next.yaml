game: zanzibar
about: Seat 2 leads the second round, and rolls its lowest hand.
players: 4
humans: [1, 2, 3, 4]
rules: {leader: next}
dice: [[2, 2, 6], [2, 2, 5], [1, 1, 5], [2, 2, 3], [2, 2, 3], [2, 2, 6], [2, 2, 6], [1, 1, 5]]
decisions: [stop, stop]
expect:
  tokens: [18, 22, 18, 22]
  winner: none
  rules: [lowest_receives]
