game: zanzibar
about: As listed, 4-4-4 beats 5-5-5.
dice: [[5, 5, 5], [4, 4, 4]]
decisions: [stop]
expect:
  tokens: [23, 17]
  winner: none
  rules: [triple_order]
