game: cthulhu
about: The counterattack's Yellow Sign costs the caster a token.
dice: [cthulhu, yellow_sign]
decisions: [attack 2]
expect:
  tokens: [1, 2, 2, 2]
  winner: none
  rules: [yellow_sign_counter]
