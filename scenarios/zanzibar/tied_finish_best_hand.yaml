game: zanzibar
about: Seats 2 and 3 run out together, and seat 3 has the better hand of the two.
players: 4
tokens: [20, 2, 1, 20]
rules: {tied_finish: best_hand}
dice: [[1, 2, 3], [2, 2, 6], [1, 1, 5], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [18, 0, 0, 25]
  winner: 3
  rules: [zero_wins]
