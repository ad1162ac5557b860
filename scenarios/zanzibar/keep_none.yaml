game: zanzibar
about: Without keeping, a second roll throws all three dice.
rules: {keep: none}
dice: [[4, 5, 2], [2, 2, 6], [2, 2, 3], [2, 2, 4]]
decisions: [roll, stop]
expect:
  tokens: [19, 21]
  winner: none
  rules: [die]
