game: cthulhu
seed: -1
