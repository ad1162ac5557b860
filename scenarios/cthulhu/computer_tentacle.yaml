game: cthulhu
about: A computer caster takes a token on the attack, and another on the counterattack.
tokens: [2, 3, 5, 3]
first: 2
dice: [tentacle, tentacle]
expect:
  tokens: [2, 5, 3, 3]
  rules: [tentacle, tentacle_counter]
