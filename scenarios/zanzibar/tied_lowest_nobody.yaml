game: zanzibar
about: Seats 4, 1 and 2 tie at 9 points, so no chips move.
players: 4
humans: [3]
first: 3
rules: {tied_lowest: nobody}
dice: [[1, 1, 5], [2, 2, 5], [2, 3, 4], [5, 2, 2]]
decisions: [stop]
expect:
  tokens: [20, 20, 20, 20]
  winner: none
  rules: [points]
