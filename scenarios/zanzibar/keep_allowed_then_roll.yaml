game: zanzibar
about: After a keep, a plain roll throws all three dice again.
rules: {keep: allowed}
dice: [[4, 5, 2], [3], [2, 2, 6], [1, 2, 3]]
decisions: [keep 4 5, roll]
expect:
  tokens: [22, 18]
  winner: none
  rules: [three_rolls, pay_123]
