game: cthulhu
about: No equal sits after seat 3, so the search goes round to seat 1.
tokens: [4, 4, 4, 2]
first: 3
rules: {ai_tie: after_caster}
dice: [yellow_sign, yellow_sign]
expect:
  tokens: [3, 4, 3, 2]
  winner: none
  rules: [ai_tie]
