game: cthulhu
seed: 1
humans: []
expect:
tokens: [3, 3, 3, 3]
