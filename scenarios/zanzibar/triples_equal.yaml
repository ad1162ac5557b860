game: zanzibar
about: All triples tie, so the last to roll is lowest.
players: 3
rules: {triples: equal}
dice: [[6, 6, 6], [2, 2, 2], [1, 1, 1]]
decisions: [stop]
expect:
  tokens: [17, 17, 26]
  winner: none
  rules: [triple_order]
