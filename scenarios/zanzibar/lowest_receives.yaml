game: zanzibar
about: The lowest of four hands gets a chip from each of the others.
players: 4
dice: [[2, 2, 6], [2, 2, 3], [1, 1, 5], [3, 4, 6]]
decisions: [stop]
expect:
  tokens: [19, 23, 19, 19]
  winner: none
  rules: [lowest_receives]
