game: cthulhu
about: The victim rolls back at the caster, and nobody else is touched.
dice: [yellow_sign, yellow_sign]
decisions: [attack 4]
expect:
  tokens: [2, 3, 3, 2]
  winner: none
  rules: [counterattack]
