game: cthulhu
seed: 1
seed: 2
