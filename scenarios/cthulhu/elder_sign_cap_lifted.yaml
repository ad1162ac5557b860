game: cthulhu
about: A Yellow Sign gives Cthulhu a token, which the next Elder Sign can take.
tokens: [5, 5, 4, 4]
dice: [yellow_sign, elder_sign]
decisions: [attack 2]
expect:
  tokens: [5, 5, 4, 4]
  winner: none
  rules: [yellow_sign, elder_sign]
