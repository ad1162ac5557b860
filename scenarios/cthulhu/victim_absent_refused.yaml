game: cthulhu
about: There is no fifth seat to attack.
dice: []
decisions: [attack 5]
expect:
  tokens: [3, 3, 3, 3]
  winner: none
  rules: [victim_sane]
  refused: victim_sane
