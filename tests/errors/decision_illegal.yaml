game: cthulhu
seed: 1
tokens: [3, 0, 3, 3]
decisions: [attack 2]
