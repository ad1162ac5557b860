game: cthulhu
about: The attack's Tentacle moves a token from the victim to the caster.
dice: [tentacle, elder_sign]
decisions: [attack 2]
expect:
  tokens: [4, 3, 3, 3]
  winner: none
  rules: [tentacle]
