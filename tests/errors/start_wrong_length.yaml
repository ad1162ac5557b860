game: cthulhu
seed: 1
players: 4
tokens: [3, 3, 3]
