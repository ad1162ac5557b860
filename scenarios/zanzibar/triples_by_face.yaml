game: zanzibar
about: By face, 6-6-6 is the best triple and 1-1-1 the worst.
players: 3
rules: {triples: by_face}
dice: [[1, 1, 1], [2, 2, 2], [6, 6, 6]]
decisions: [stop]
expect:
  tokens: [26, 17, 17]
  winner: none
  rules: [triple_order]
