game: zanzibar
about: The leader rolls twice, so the second human is asked once and then stopped.
humans: [1, 2]
dice: [[2, 2, 4], [2, 2, 5], [2, 2, 3], [2, 2, 6]]
decisions: [roll, stop, roll]
expect:
  tokens: [21, 19]
  winner: none
  rules: [roll_limit]
