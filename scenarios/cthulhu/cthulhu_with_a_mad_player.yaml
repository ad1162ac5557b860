game: cthulhu
about: Cthulhu leaves a mad player at zero.
tokens: [3, 3, 0, 3]
dice: [cthulhu, elder_sign]
decisions: [attack 2]
expect:
  tokens: [2, 3, 0, 2]
  winner: none
  rules: [cthulhu, nothing_to_lose]
