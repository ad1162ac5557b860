game: cthulhu
about: A victim whom the attack drove mad still rolls back.
tokens: [3, 1, 3, 3]
rules: {mad_victim: counters}
dice: [yellow_sign, yellow_sign]
decisions: [attack 2]
expect:
  tokens: [2, 0, 3, 3]
  winner: none
  rules: [counterattack]
