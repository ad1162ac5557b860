game: zanzibar
about: The highest hand is a triple, so each pays 3.
players: 3
dice: [[2, 2, 3], [1, 1, 5], [5, 5, 5]]
decisions: [stop]
expect:
  tokens: [26, 17, 17]
  winner: none
  rules: [pay_triple]
