game: cthulhu
about: The Eye cannot be chosen again.
dice: [eye]
decisions: [attack 2, choose eye]
expect:
  tokens: [3, 3, 3, 3]
  winner: none
  rules: [eye_human]
  refused: eye_human
