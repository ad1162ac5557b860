game: zanzibar
about: Seats 2 and 3 run out together, and the lower seat wins.
players: 4
tokens: [20, 2, 1, 20]
rules: {tied_finish: first}
dice: [[1, 2, 3], [2, 2, 6], [1, 1, 5], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [18, 0, 0, 25]
  winner: 2
  rules: [zero_wins]
