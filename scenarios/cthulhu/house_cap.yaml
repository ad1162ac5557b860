game: cthulhu
about: Five players hold 20 of 21 tokens, so one Elder Sign works and the next does not.
players: 5
rules: {starting_tokens: 4, max_tokens: 21}
dice: [elder_sign, elder_sign]
decisions: [attack 5]
expect:
  tokens: [5, 4, 4, 4, 4]
  cthulhu: 0
  rules: [setup, elder_sign, elder_sign_cap]
