game: zanzibar
about: The leader stops at once, so the computer must stand on one poor roll.
dice: [[2, 2, 6], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [19, 21]
  winner: none
  rules: [roll_limit]
