game: zanzibar
about: Seat 1 has 1 chip of the 4 it owes, and the receiver still gets 4 from each.
players: 3
tokens: [1, 20, 20]
rules: {short_pay: full}
dice: [[4, 5, 6], [2, 2, 3], [1, 1, 5]]
decisions: [stop]
expect:
  tokens: [0, 28, 16]
  winner: 1
  rules: [zero_wins]
