game: cthulhu
about: A victim whom the attack drove mad does not roll.
tokens: [3, 1, 3, 3]
rules: {mad_victim: silent}
dice: [yellow_sign]
decisions: [attack 2]
expect:
  tokens: [3, 0, 3, 3]
  winner: none
  rules: [yellow_sign]
