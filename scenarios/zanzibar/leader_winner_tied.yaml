game: zanzibar
about: Seats 3 and 1 tie for the highest hand, and seat 3 leads because it rolled earlier.
players: 3
humans: [1, 2, 3]
first: 2
rules: {leader: winner}
dice: [[2, 2, 3], [1, 1, 5], [1, 1, 5], [2, 2, 3], [2, 2, 6], [1, 1, 5]]
decisions: [stop, stop]
expect:
  tokens: [18, 21, 21]
  winner: none
  rules: [lowest_receives]
