game: cthulhu
seed: 1
rules: {sides: [5, 4, 1, 1, 0]}
dice: [tentacle, eye]
