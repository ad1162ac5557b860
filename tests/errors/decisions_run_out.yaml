game: cthulhu
dice: [eye, tentacle]
decisions: [attack 2]
