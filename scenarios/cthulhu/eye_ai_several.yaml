game: cthulhu
about: A computer caster rolls three Eyes in a row before its Tentacle.
first: 2
dice: [eye, eye, eye, tentacle, yellow_sign]
expect:
  tokens: [2, 3, 3, 3]
  winner: none
  rules: [eye_ai, tentacle]
