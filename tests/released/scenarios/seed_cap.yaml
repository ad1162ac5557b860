game: cthulhu
about: The game of seed 3.
seed: 3
players: 3
humans: []
rules: {mad_victim: silent, max_tokens: 9}
expect:
  tokens: [0, 0, 1]
  winner: 3
