game: cthulhu
about: The lowest seed whose game between computer players meets the cap.
seed: 109511
humans: []
expect:
  tokens: [0, 0, 0, 2]
  winner: 4
  rules: [elder_sign_cap, last_sane_wins]
