game: cthulhu
seed: 1
rules: {sides: [0, 0, 0, 0, 12]}
