game: cthulhu
seed: 1
tokens: 3
