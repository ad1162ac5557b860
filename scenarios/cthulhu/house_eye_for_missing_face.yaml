game: cthulhu
about: A human's Eye may become a face that the die lacks.
rules: {sides: [5, 4, 0, 1, 1]}
dice: [eye, tentacle]
decisions: [attack 2, choose elder_sign]
expect:
  tokens: [5, 2, 3, 3]
  cthulhu: 5
  rules: [eye_human, elder_sign]
