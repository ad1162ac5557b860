game: cthulhu
about: The caster's own Cthulhu drives them mad, so the counterattack's Tentacle feeds Cthulhu.
tokens: [1, 3, 3, 3]
dice: [cthulhu, tentacle]
decisions: [attack 2]
expect:
  tokens: [0, 1, 2, 2]
  winner: none
  rules: [cthulhu, tentacle_mad_caster]
