game: cthulhu
seed: 1
expect:
  rules: die, tentacle
