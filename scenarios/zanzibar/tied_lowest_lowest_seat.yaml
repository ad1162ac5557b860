game: zanzibar
about: Seats 4, 1 and 2 tie at 9 points, and seat 1 is the lowest seat.
players: 4
humans: [3]
first: 3
rules: {tied_lowest: lowest_seat}
dice: [[1, 1, 5], [2, 2, 5], [2, 3, 4], [5, 2, 2]]
decisions: [stop]
expect:
  tokens: [23, 19, 19, 19]
  winner: none
  rules: [lowest_receives]
