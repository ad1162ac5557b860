game: cthulhu
seed: 1
expect:
  winner: none
next: 2
