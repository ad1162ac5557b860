game: cthulhu
seed: 109,511
