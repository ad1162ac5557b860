game: cthulhu
seed: 1
decisions: [attack: 2]
