game: cthulhu
about: A caster who goes mad in their own attack is spared.
tokens: [1, 3, 3, 3]
rules: {mad_caster: spared}
dice: [cthulhu]
decisions: [attack 2]
expect:
  tokens: [0, 2, 2, 2]
  winner: none
  rules: [cthulhu]
