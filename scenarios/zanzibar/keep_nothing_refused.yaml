game: zanzibar
about: A keep must name the faces that stay.
rules: {keep: allowed}
dice: [[4, 5, 2]]
decisions: [keep]
expect:
  tokens: [20, 20]
  winner: none
  refused: keep
