game: zanzibar
about: The leader is not asked after a third roll, and the next player gets three too.
dice: [[2, 2, 4], [2, 2, 5], [2, 2, 6], [2, 2, 3], [3, 3, 4], [3, 3, 5]]
decisions: [roll, roll]
expect:
  tokens: [19, 21]
  winner: none
  rules: [three_rolls]
