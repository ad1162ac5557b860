game: cthulhu
humans: []
dice:
  - tentacle
  - tentacle
  - eye
