game: zanzibar
about: One player runs out alone, and wins although another has the better hand.
players: 3
tokens: [1, 20, 20]
rules: {tied_finish: best_hand}
dice: [[2, 2, 6], [1, 1, 5], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [0, 19, 22]
  winner: 1
  rules: [zero_wins]
