game: zanzibar
about: The highest hand sets the rate, even where a lower one would pay more.
players: 3
rules: {payouts: [1, 9, 2, 4], leader: winner}
dice: [[1, 2, 3], [5, 5, 5], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [18, 18, 24]
  next: 2
  rules: [rank_triple, pay_triple]
