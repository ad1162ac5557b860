game: zanzibar
about: Seats 4, 1 and 2 tie at 9 points, and seat 4 rolled first.
players: 4
humans: [3]
first: 3
rules: {tied_lowest: first}
dice: [[1, 1, 5], [2, 2, 5], [2, 3, 4], [5, 2, 2]]
decisions: [stop]
expect:
  tokens: [19, 19, 19, 23]
  winner: none
  rules: [lowest_receives]
