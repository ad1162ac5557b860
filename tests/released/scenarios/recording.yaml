game: cthulhu
seed: 1
decisions: [attack 2, attack 4]
expect:
  tokens: [0, 1, 0, 0]
  winner: 2
