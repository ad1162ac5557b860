game: cthulhu
about: A human is asked for a victim even when only one is legal.
tokens: [2, 0, 2, 0]
dice: [yellow_sign, yellow_sign]
decisions: [attack 3]
expect:
  tokens: [1, 0, 1, 0]
  winner: none
  rules: [victim_sane]
