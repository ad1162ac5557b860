game: zanzibar
about: The highest hand is points, so 1 chip moves.
dice: [[2, 2, 3], [1, 1, 5]]
decisions: [stop]
expect:
  tokens: [21, 19]
  winner: none
  rules: [pay_points]
