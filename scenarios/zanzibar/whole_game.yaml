game: zanzibar
about: A whole seeded game. The human stops on any combination, or on 100 points or more.
seed: 2026
players: 3
decisions: [stop, roll, stop, roll, stop, roll, stop, roll, stop, roll, roll, stop, roll, stop,
    roll, stop, stop, stop, stop, roll, stop, roll, stop]
expect:
  tokens: [0, 17, 43]
  winner: 1
  rules: [setup, zero_wins]
