game: zanzibar
about: A middling hand wins if it is the one that runs out.
players: 3
tokens: [20, 1, 20]
dice: [[1, 1, 5], [2, 2, 6], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [19, 0, 22]
  winner: 2
  rules: [zero_wins]
