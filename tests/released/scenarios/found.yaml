game: cthulhu
about: The game of seed 109511 exercises elder_sign_cap.
seed: 109511
humans: []
expect:
  tokens: [0, 0, 0, 2]
  winner: 4
  rules: [elder_sign_cap]
