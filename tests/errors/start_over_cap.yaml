game: cthulhu
seed: 1
tokens: [5, 5, 5, 4]
