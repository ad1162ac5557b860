game: zanzibar
seed: 1
expect:
  cthulhu: 0
