game: cthulhu
seed: 1
humans: [3]
first: 3
decisions: [attack 3]
