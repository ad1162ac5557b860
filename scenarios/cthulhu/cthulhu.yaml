game: cthulhu
about: Cthulhu takes a token from everyone, the roller included, each time.
dice: [cthulhu, cthulhu]
decisions: [attack 2]
expect:
  tokens: [1, 1, 1, 1]
  winner: none
  rules: [cthulhu]
