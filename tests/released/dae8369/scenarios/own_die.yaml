game: cthulhu
about: The game of seed 5.
seed: 5
players: 3
humans: []
rules: {starting_tokens: 2, sides: [3, 3, 2, 2, 2]}
expect:
  tokens: [0, 0, 0]
  winner: cthulhu
