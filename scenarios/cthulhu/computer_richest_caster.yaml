game: cthulhu
about: The caster holds the most, and attacks the richest of the others.
tokens: [1, 2, 3, 6]
first: 4
dice: [yellow_sign, cthulhu]
expect:
  tokens: [0, 1, 1, 5]
  rules: [ai_target, cthulhu]
