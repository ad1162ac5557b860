game: cthulhu
about: A forced face draws nothing, so the counterattack gets seed 42's first roll, a Yellow Sign.
seed: 42
dice: [tentacle]
decisions: [attack 2]
stop_after: 1
expect:
  tokens: [3, 2, 3, 3]
  winner: none
  rules: [die, tentacle, yellow_sign_counter]
