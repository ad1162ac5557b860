game: zanzibar
about: Seats 3 and 1 run out with equal hands, and seat 3 rolled earlier.
players: 3
humans: [3]
tokens: [1, 20, 1]
first: 3
rules: {tied_finish: best_hand}
dice: [[1, 1, 5], [1, 1, 5], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [0, 22, 0]
  winner: 3
  rules: [zero_wins]
