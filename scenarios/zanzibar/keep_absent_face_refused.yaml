game: zanzibar
about: A face can be kept only as often as it shows.
rules: {keep: allowed}
dice: [[4, 5, 2]]
decisions: [keep 4 4]
expect:
  tokens: [20, 20]
  winner: none
  refused: keep
