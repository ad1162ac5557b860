game: zanzibar
about: Keeping all three dice leaves none to roll.
rules: {keep: allowed}
dice: [[4, 5, 2]]
decisions: [keep 4 5 2]
expect:
  tokens: [20, 20]
  winner: none
  refused: keep
