game: zanzibar
about: A tie for the highest hand does not stop the payment.
players: 3
rules: {tied_lowest: nobody}
dice: [[1, 1, 5], [1, 1, 5], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [19, 19, 22]
  winner: none
  rules: [lowest_receives]
