game: cthulhu
about: Seats 1 and 4 are equal, and seat 3 attacks the one that follows it.
tokens: [4, 2, 3, 4]
first: 3
rules: {ai_tie: after_caster}
dice: [yellow_sign, yellow_sign]
expect:
  tokens: [4, 2, 2, 3]
  winner: none
  rules: [ai_tie]
