game: zanzibar
about: The game of seed 9.
seed: 9
humans: []
rules: {starting_tokens: 9, payouts: [2, 2, 5, 6]}
expect:
  tokens: [0, 18]
  winner: 1
