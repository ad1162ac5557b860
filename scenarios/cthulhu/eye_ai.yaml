game: cthulhu
about: The computer victim's Eye is rolled again.
dice: [yellow_sign, eye, elder_sign]
decisions: [attack 2]
expect:
  tokens: [3, 3, 3, 3]
  winner: none
  rules: [eye_ai, elder_sign]
