game: cthulhu
seed: 1
humans: 1, 2
