game: zanzibar
about: Seed 42's first six draws give 4-4-3 and 2-2-5, which are 11 and 9 points.
seed: 42
decisions: [stop]
stop_after: 1
expect:
  tokens: [19, 21]
  winner: none
  rules: [die, points]
