game: zanzibar
about: Answers may be numbers, prefixes, or yes and no, in any letter case, as at the prompt.
humans: [1, 2]
dice: [[2, 2, 3], [2, 2, 4], [2, 2, 5], [2, 2, 6], [3, 3, 4], [1, 1, 5], [2, 2, 3], [2, 2, 3],
    [2, 2, 4]]
decisions: [R, 1, Yes, 2, no, sto]
expect:
  tokens: [21, 19]
  winner: none
  rules: [three_rolls]
