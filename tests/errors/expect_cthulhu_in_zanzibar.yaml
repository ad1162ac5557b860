game: zanzibar
seed: 1
expect:
  winner: cthulhu
