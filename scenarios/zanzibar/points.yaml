game: zanzibar
about: A 1 counts 100 and a 6 counts 60, so 1-2-2 (104) beats 6-5-5 (70) and 3-4-5 (12).
players: 3
dice: [[1, 2, 2], [6, 5, 5], [3, 4, 5]]
decisions: [stop]
expect:
  tokens: [19, 19, 22]
  winner: none
  rules: [points]
