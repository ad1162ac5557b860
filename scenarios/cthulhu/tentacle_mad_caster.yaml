game: cthulhu
about: Both Tentacles of a turn feed Cthulhu while the caster is mad.
tokens: [0, 3, 3, 3]
dice: [tentacle, tentacle]
decisions: [attack 2]
expect:
  tokens: [0, 1, 3, 3]
  winner: none
  rules: [tentacle_mad_caster, tentacle, tentacle_counter]
