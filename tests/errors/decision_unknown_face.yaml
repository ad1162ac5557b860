game: cthulhu
dice: [eye]
decisions: [attack 2, choose sword]
