game: cthulhu
about: With one token each, the first Cthulhu face drives everyone mad.
rules: {starting_tokens: 1}
dice: [cthulhu, yellow_sign]
decisions: [attack 2]
expect:
  tokens: [0, 0, 0, 0]
  cthulhu: 18
  winner: cthulhu
  next: none
  rules: [setup, cthulhu_wins]
