game: zanzibar
about: Of two rolls that rank alike, the earlier stays the hand.
rules: {triples: equal}
dice: [[2, 2, 2], [5, 5, 5], [2, 2, 3], [2, 2, 4]]
decisions: [roll, stop]
expect:
  tokens: [17, 23]
  winner: none
  rules: [rank_triple]
