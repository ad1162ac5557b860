game: zanzibar
about: As listed, 1-1-1 is the best triple and 6-6-6 the worst.
players: 3
rules: {triples: listed}
dice: [[6, 6, 6], [2, 2, 2], [1, 1, 1]]
decisions: [stop]
expect:
  tokens: [26, 17, 17]
  winner: none
  rules: [triple_order]
