game: cthulu
seed: 1
