game: cthulhu
about: A human may attack any sane opponent, even the poorest.
tokens: [3, 5, 1, 3]
dice: [yellow_sign, yellow_sign]
decisions: [attack 3]
expect:
  tokens: [2, 5, 0, 3]
  winner: none
  rules: [victim_sane]
