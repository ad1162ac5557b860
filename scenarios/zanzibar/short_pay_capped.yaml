game: zanzibar
about: Seat 1 owes 4 and pays the 1 chip that it has.
players: 3
tokens: [1, 20, 20]
rules: {short_pay: capped}
dice: [[4, 5, 6], [2, 2, 3], [1, 1, 5]]
decisions: [stop]
expect:
  tokens: [0, 25, 16]
  winner: 1
  rules: [zero_wins]
