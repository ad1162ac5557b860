game: cthulhu
seed: 1
decisions: [attack 1]
expect: {refused: eye_human}
