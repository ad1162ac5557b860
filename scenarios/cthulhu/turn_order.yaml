game: cthulhu
about: Seat 3 casts, then seat 4, and then the turn wraps round to seat 1.
first: 3
dice: [yellow_sign, yellow_sign, yellow_sign, yellow_sign, yellow_sign, yellow_sign]
decisions: [attack 2]
expect:
  tokens: [1, 1, 2, 2]
  winner: none
  rules: [turn_order]
