game: cthulhu
dice: tentacle, tentacle
