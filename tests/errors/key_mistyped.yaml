game: cthulhu
sede: 1
