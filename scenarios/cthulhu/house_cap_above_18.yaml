game: cthulhu
about: With 24 tokens in all, 18 in the players' hands do not stop an Elder Sign.
tokens: [5, 5, 4, 4]
rules: {max_tokens: 24}
dice: [elder_sign, elder_sign]
decisions: [attack 2]
expect:
  tokens: [6, 6, 4, 4]
  cthulhu: 4
  rules: [elder_sign]
