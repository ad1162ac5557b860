game: zanzibar
about: Two of the same triple tie under every reading.
dice: [[4, 4, 4], [4, 4, 4]]
decisions: [stop]
expect:
  tokens: [17, 23]
  winner: none
  rules: [pay_triple]
