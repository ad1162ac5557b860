game: cthulhu
