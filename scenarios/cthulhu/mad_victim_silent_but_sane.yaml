game: cthulhu
about: A victim who keeps a token rolls under either reading.
tokens: [3, 2, 3, 3]
rules: {mad_victim: silent}
dice: [yellow_sign, yellow_sign]
decisions: [attack 2]
expect:
  tokens: [2, 1, 3, 3]
  winner: none
  rules: [counterattack]
