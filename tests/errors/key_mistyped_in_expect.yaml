game: cthulhu
seed: 1
expect:
  winer: 1
