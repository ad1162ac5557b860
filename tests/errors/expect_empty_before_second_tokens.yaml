game: cthulhu
seed: 1
tokens: [3, 3, 3, 3]
expect:
tokens: [3, 3, 3, 3]
