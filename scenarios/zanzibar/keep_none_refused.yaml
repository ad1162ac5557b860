game: zanzibar
about: Dice cannot be kept unless the reading allows it.
dice: [[4, 5, 2]]
decisions: [keep 4 5]
expect:
  tokens: [20, 20]
  winner: none
  refused: keep
