game: cthulhu
about: The attack brings the players to 18 tokens, so the counterattack gains nothing.
tokens: [5, 4, 4, 4]
dice: [elder_sign, elder_sign]
decisions: [attack 2]
expect:
  tokens: [6, 4, 4, 4]
  winner: none
  rules: [elder_sign, elder_sign_cap]
