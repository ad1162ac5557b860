game: zanzibar
about: A player with one chip left has not won yet.
tokens: [5, 35]
dice: [[4, 5, 6], [2, 2, 3]]
decisions: [stop]
expect:
  tokens: [1, 39]
  winner: none
  rules: [pay_zanzibar]
