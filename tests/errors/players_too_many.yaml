game: cthulhu
seed: 1
players: 7
