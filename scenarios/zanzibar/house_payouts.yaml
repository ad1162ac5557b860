game: zanzibar
about: Points, 1-2-3, three of a kind and 4-5-6 pay 2, 3, 5 and 8.
rules: {payouts: [2, 3, 5, 8]}
dice: [[1, 1, 2], [2, 2, 3], [1, 2, 3], [2, 2, 3], [2, 2, 2], [2, 2, 3], [4, 5, 6], [2, 2, 3]]
decisions: [stop, stop, stop, stop]
expect:
  tokens: [2, 38]
  winner: none
  next: 1
  rules: [pay_points, pay_123, pay_triple, pay_zanzibar]
