game: zanzibar
about: The leader keeps 4 and 5, and rolls one die to make Zanzibar.
rules: {keep: allowed}
dice: [[4, 5, 2], [6], [2, 2, 3], [2, 2, 4]]
decisions: [keep 4 5, stop]
expect:
  tokens: [16, 24]
  winner: none
  rules: [rank_zanzibar]
