game: zanzibar
about: The game of seed 7.
seed: 7
players: 4
humans: []
rules: {leader: winner}
expect:
  tokens: [14, 19, 0, 47]
  winner: 3
