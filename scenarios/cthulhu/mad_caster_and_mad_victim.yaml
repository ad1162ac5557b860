game: cthulhu
about: Both readings drop the same counterattack.
tokens: [0, 1, 3, 3]
rules: {mad_victim: silent, mad_caster: spared}
dice: [yellow_sign]
decisions: [attack 2]
expect:
  tokens: [0, 0, 3, 3]
  winner: none
  rules: [mad_attacks, yellow_sign]
