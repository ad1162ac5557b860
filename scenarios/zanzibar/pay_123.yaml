game: zanzibar
about: The highest hand is 1-2-3, so each pays 2, the middle hand too.
players: 3
dice: [[2, 2, 3], [1, 2, 3], [1, 1, 5]]
decisions: [stop]
expect:
  tokens: [24, 18, 18]
  winner: none
  rules: [pay_123]
