game: cthulhu
about: Four players start with 3 tokens each, which leaves Cthulhu 6.
dice: []
stop_after: 0
expect:
  tokens: [3, 3, 3, 3]
  winner: none
  rules: [setup]
