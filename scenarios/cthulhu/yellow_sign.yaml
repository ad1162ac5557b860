game: cthulhu
about: The attack's Yellow Sign costs the victim a token, which goes to Cthulhu.
dice: [yellow_sign, cthulhu]
decisions: [attack 2]
expect:
  tokens: [2, 1, 2, 2]
  winner: none
  rules: [yellow_sign]
