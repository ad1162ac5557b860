game: cthulhu
about: The human caster's Eye becomes an Elder Sign.
dice: [eye, yellow_sign]
decisions: [attack 2, choose elder_sign]
expect:
  tokens: [3, 3, 3, 3]
  winner: none
  rules: [eye_human, elder_sign]
