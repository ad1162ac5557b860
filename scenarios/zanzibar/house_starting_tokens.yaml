game: zanzibar
about: With four chips each, one Zanzibar ends the game.
rules: {starting_tokens: 4}
dice: [[4, 5, 6], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [0, 8]
  winner: 1
  next: none
  rules: [setup, zero_wins]
