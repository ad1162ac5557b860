game: zanzibar
about: A player who holds exactly what is due is not short.
tokens: [2, 20]
rules: {short_pay: full}
dice: [[1, 2, 3], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [0, 22]
  winner: 1
  rules: [zero_wins]
