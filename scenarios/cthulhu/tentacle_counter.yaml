game: cthulhu
about: The victim's own Tentacle also moves a token to the caster.
dice: [yellow_sign, tentacle]
decisions: [attack 2]
expect:
  tokens: [4, 1, 3, 3]
  winner: none
  rules: [tentacle_counter]
