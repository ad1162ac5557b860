game: cthulhu
about: A mad computer's Tentacle feeds Cthulhu, and the caster stays mad.
tokens: [2, 3, 0, 4]
first: 3
dice: [tentacle, tentacle]
expect:
  tokens: [2, 3, 0, 2]
  cthulhu: 11
  rules: [mad_attacks, tentacle_mad_caster]
