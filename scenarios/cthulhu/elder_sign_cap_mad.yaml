game: cthulhu
about: At the cap an Elder Sign does not revive a mad roller.
tokens: [0, 6, 6, 6]
dice: [elder_sign, yellow_sign]
decisions: [attack 2]
expect:
  tokens: [0, 6, 6, 6]
  winner: none
  rules: [elder_sign_cap, nothing_to_lose]
