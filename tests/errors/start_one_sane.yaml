game: cthulhu
seed: 1
tokens: [3, 0, 0, 0]
