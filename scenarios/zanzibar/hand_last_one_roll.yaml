game: zanzibar
about: With one roll each, it makes no difference which roll counts.
rules: {hand: last}
dice: [[1, 1, 5], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [19, 21]
  winner: none
  rules: [points]
