game: zanzibar
about: The leader's first roll, 205 points, counts although the second is worse.
rules: {hand: best}
dice: [[1, 1, 5], [2, 2, 3], [2, 2, 6], [2, 2, 4]]
decisions: [roll, stop]
expect:
  tokens: [19, 21]
  winner: none
  rules: [points]
