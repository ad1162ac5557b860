game: cthulhu
about: The caster cannot attack themselves.
dice: []
decisions: [attack 1]
expect:
  tokens: [3, 3, 3, 3]
  winner: none
  rules: [victim_sane]
  refused: victim_sane
