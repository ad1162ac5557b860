game: cthulhu
about: A caster who is sane after the attack is not spared.
tokens: [0, 3, 3, 3]
rules: {mad_caster: spared}
dice: [elder_sign, yellow_sign]
decisions: [attack 2]
expect:
  tokens: [0, 3, 3, 3]
  winner: none
  rules: [elder_sign_revives, counterattack]
