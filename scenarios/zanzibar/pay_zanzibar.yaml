game: zanzibar
about: The highest hand is 4-5-6, so each pays 4.
players: 3
dice: [[4, 5, 6], [2, 2, 3], [1, 1, 5]]
decisions: [stop]
expect:
  tokens: [16, 28, 16]
  winner: none
  rules: [pay_zanzibar]
