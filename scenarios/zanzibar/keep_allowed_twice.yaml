game: zanzibar
about: One of two 1s is kept, and then two, on the way to a triple.
rules: {keep: allowed}
dice: [[1, 6, 1], [1, 3], [1], [1, 2, 3]]
decisions: [keep 1, keep 1 1]
expect:
  tokens: [17, 23]
  winner: none
  rules: [three_rolls, rank_triple]
