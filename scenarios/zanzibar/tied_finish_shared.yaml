game: zanzibar
about: Seats 2 and 3 run out together, and both win.
players: 4
tokens: [20, 2, 1, 20]
rules: {tied_finish: shared}
dice: [[1, 2, 3], [2, 2, 6], [1, 1, 5], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [18, 0, 0, 25]
  winner: [2, 3]
  rules: [zero_wins]
