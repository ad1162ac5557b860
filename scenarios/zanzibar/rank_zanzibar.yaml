game: zanzibar
about: 4-5-6 beats the best triple.
dice: [[1, 1, 1], [4, 5, 6]]
decisions: [stop]
expect:
  tokens: [24, 16]
  winner: none
  rules: [rank_zanzibar]
