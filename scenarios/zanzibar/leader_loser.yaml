game: zanzibar
about: Seat 4 receives the chips, so it leads the second round, and receives again.
players: 4
humans: [1, 2, 3, 4]
rules: {leader: loser}
dice: [[2, 2, 6], [2, 2, 5], [1, 1, 5], [2, 2, 3], [2, 2, 3], [2, 2, 6], [2, 2, 6], [1, 1, 5]]
decisions: [stop, stop]
expect:
  tokens: [18, 18, 18, 26]
  winner: none
  rules: [lowest_receives]
