game: zanzibar
about: Paying the last chips exactly wins the game.
tokens: [4, 36]
dice: [[4, 5, 6], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [0, 40]
  winner: 1
  rules: [zero_wins]
