game: cthulhu
about: The attack drives the victim mad, and their own Elder Sign brings them back.
tokens: [3, 1, 3, 3]
dice: [yellow_sign, elder_sign]
decisions: [attack 2]
expect:
  tokens: [3, 1, 3, 3]
  winner: none
  rules: [elder_sign, elder_sign_revives]
