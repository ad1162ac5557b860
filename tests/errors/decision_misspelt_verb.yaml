game: cthulhu
seed: 1
decisions: [atack 2]
