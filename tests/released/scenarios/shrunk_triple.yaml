game: zanzibar
about: Each pays 3 chips when the round's highest hand is three of a kind. Cut from seed 7.
players: 2
humans: []
tokens: [18, 18]
first: 1
rules: {leader: winner}
dice: [[4, 4, 4], [4, 6, 2]]
stop_after: 1
expect:
  tokens: [15, 21]
  winner: none
  rules: [pay_triple]
