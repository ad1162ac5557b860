game: cthulhu
dice: [eye]
decisions: [attack 2, ""]
