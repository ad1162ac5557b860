game: zanzibar
about: A receiver with one chip owes nothing.
tokens: [1, 20]
dice: [[2, 2, 3], [4, 5, 6]]
decisions: [stop]
expect:
  tokens: [5, 16]
  winner: none
  rules: [pay_zanzibar]
