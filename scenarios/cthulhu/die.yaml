game: cthulhu
about: Seed 42's first two draws are 3 and 9 modulo 12, a Yellow Sign and an Elder Sign.
seed: 42
decisions: [attack 2]
stop_after: 1
expect:
  tokens: [3, 3, 3, 3]
  winner: none
  rules: [die, yellow_sign, elder_sign]
