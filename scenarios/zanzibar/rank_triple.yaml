game: zanzibar
about: The weakest triple beats 1-2-3.
dice: [[6, 6, 6], [1, 2, 3]]
decisions: [stop]
expect:
  tokens: [17, 23]
  winner: none
  rules: [rank_triple]
