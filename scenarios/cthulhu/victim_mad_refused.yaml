game: cthulhu
about: A mad player cannot be attacked.
tokens: [3, 0, 3, 3]
dice: []
decisions: [attack 2]
expect:
  tokens: [3, 0, 3, 3]
  winner: none
  rules: [victim_sane]
  refused: victim_sane
