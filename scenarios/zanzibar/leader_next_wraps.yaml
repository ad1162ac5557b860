game: zanzibar
about: Seat 1 leads after the last seat, and rolls the lowest hand of that round.
players: 3
humans: [1, 2, 3]
first: 3
rules: {leader: next}
dice: [[2, 2, 3], [2, 2, 6], [1, 1, 5], [2, 2, 3], [2, 2, 6], [1, 1, 5]]
decisions: [stop, stop]
expect:
  tokens: [21, 18, 21]
  winner: none
  rules: [lowest_receives]
