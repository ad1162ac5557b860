game: zanzibar
about: By points, 1-1-1 is best, then 6-6-6, and 2-2-2 is the worst.
players: 3
rules: {triples: by_points}
dice: [[6, 6, 6], [2, 2, 2], [1, 1, 1]]
decisions: [stop]
expect:
  tokens: [17, 26, 17]
  winner: none
  rules: [triple_order]
