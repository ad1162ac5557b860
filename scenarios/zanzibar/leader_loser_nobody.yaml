game: zanzibar
about: No chips move in the first round, so seat 2 leads again.
players: 3
humans: [1, 2, 3]
first: 2
rules: {leader: loser, tied_lowest: nobody}
dice: [[1, 1, 5], [2, 2, 3], [2, 2, 3], [2, 2, 3], [2, 2, 6], [1, 1, 5]]
decisions: [stop, stop]
expect:
  tokens: [19, 22, 19]
  winner: none
  rules: [lowest_receives]
