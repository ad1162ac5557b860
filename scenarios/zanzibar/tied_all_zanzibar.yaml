game: zanzibar
about: Two Zanzibars tie, so the second roller is lowest and receives 4.
dice: [[4, 5, 6], [6, 5, 4]]
decisions: [stop]
expect:
  tokens: [16, 24]
  winner: none
  rules: [pay_zanzibar, any_order]
