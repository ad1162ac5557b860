game: zanzibar
about: Under short_pay full, the receiver gets the house's rate from those who hold less.
players: 3
rules: {starting_tokens: 6, payouts: [1, 2, 3, 10], short_pay: full}
dice: [[4, 5, 6], [1, 1, 2], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [0, 0, 26]
  winner: [1, 2]
  rules: [setup, pay_zanzibar, zero_wins]
