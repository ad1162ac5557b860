game: cthulhu
tokens: [1, 1]
dice: [cthulhu, cthulhu]
decisions:
  - attack 2
  - attack 1
