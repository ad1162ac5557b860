game: cthulhu
about: A caster who began the turn sane is not spared on going mad.
tokens: [1, 3, 3, 3]
rules: {mad_caster: spared_from_start}
dice: [cthulhu, elder_sign]
decisions: [attack 2]
expect:
  tokens: [0, 3, 2, 2]
  winner: none
  rules: [counterattack]
