game: cthulhu
seed: 1
expect:
  winner:
