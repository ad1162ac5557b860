game: zanzibar
about: Two 6s and a 2 (122) beat a 1 with two 5s (110).
dice: [[6, 6, 2], [1, 5, 5]]
decisions: [stop]
expect:
  tokens: [19, 21]
  winner: none
  rules: [points]
