game: cthulhu
about: A caster who began the turn mad is spared, even when revived.
tokens: [0, 3, 3, 3]
rules: {mad_caster: spared_from_start}
dice: [elder_sign]
decisions: [attack 2]
expect:
  tokens: [1, 3, 3, 3]
  winner: none
  rules: [elder_sign_revives]
