game: cthulhu
about: Four tokens each leave Cthulhu two of the 18.
rules: {starting_tokens: 4}
dice: [yellow_sign, tentacle]
decisions: [attack 3]
expect:
  tokens: [5, 4, 2, 4]
  cthulhu: 3
  next: 2
  rules: [setup]
