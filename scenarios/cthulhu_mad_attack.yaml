game: cthulhu
about: A mad player still attacks, but the token that their Tentacle takes goes to Cthulhu.
tokens: [0, 3, 3, 3]
dice: [tentacle, yellow_sign]
decisions: [attack 2]
expect:
  tokens: [0, 2, 3, 3]
  winner: none
  rules: [mad_attacks, tentacle_mad_caster, nothing_to_lose]
