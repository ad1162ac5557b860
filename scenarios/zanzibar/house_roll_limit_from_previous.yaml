game: zanzibar
about: Seat 2 stops after one roll, so seat 3 gets one, and not the two that the leader took.
players: 3
rules: {roll_limit_from: previous}
dice: [[2, 2, 4], [2, 2, 5], [1, 2, 3], [2, 2, 6]]
decisions: [roll, stop]
expect:
  tokens: [24, 18, 18]
  winner: none
  rules: [roll_limit, pay_123]
