game: cthulhu
about: Elder Sign gives nothing while the players hold all 18 tokens.
tokens: [5, 5, 4, 4]
dice: [elder_sign, elder_sign]
decisions: [attack 2]
expect:
  tokens: [5, 5, 4, 4]
  winner: none
  rules: [elder_sign_cap]
