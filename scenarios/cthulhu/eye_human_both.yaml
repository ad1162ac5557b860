game: cthulhu
about: Two humans each roll the Eye, and choose in the order asked.
humans: [1, 2]
dice: [eye, eye]
decisions: [attack 2, choose tentacle, choose cthulhu]
expect:
  tokens: [3, 1, 2, 2]
  winner: none
  rules: [eye_human, tentacle, cthulhu]
