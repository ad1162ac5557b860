game: cthulhu
seed: 1
rules: {sides: [5, 400, 1, 1, 1]}
