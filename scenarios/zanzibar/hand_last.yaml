game: zanzibar
about: Only the last rolls count, 7 points against 8.
rules: {hand: last}
dice: [[1, 1, 5], [2, 2, 3], [2, 2, 6], [2, 2, 4]]
decisions: [roll, stop]
expect:
  tokens: [21, 19]
  winner: none
  rules: [points]
