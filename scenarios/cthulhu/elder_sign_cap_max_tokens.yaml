game: cthulhu
about: With 12 tokens in all, Cthulhu starts with none to give.
rules: {max_tokens: 12}
dice: [elder_sign, elder_sign]
decisions: [attack 2]
expect:
  tokens: [3, 3, 3, 3]
  winner: none
  rules: [elder_sign_cap]
