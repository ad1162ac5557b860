game: zanzibar
about: 3-1-2 and 6-4-5 are 1-2-3 and Zanzibar.
dice: [[3, 1, 2], [6, 4, 5]]
decisions: [stop]
expect:
  tokens: [24, 16]
  winner: none
  rules: [any_order, rank_zanzibar]
