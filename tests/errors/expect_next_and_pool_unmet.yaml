game: cthulhu
seed: 1
humans: []
dice: [yellow_sign, yellow_sign]
stop_after: 1
expect:
  cthulhu: 6
  next: none
