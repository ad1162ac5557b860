game: cthulhu
about: A mad caster is counterattacked like any other.
tokens: [0, 3, 3, 3]
rules: {mad_caster: countered}
dice: [yellow_sign, elder_sign]
decisions: [attack 2]
expect:
  tokens: [0, 3, 3, 3]
  winner: none
  rules: [counterattack]
