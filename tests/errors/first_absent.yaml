game: cthulhu
seed: 1
first: 5
