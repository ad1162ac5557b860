game: cthulhu
about: A face with no side is passed over.
# Modulo 16, seed 42 draws 7, 9, 0, 3, 11 and 14: Yellow Sign, Tentacle, two Yellow Signs, and
# Cthulhu twice.
seed: 42
humans: []
rules: {sides: [8, 3, 0, 5, 0]}
stop_after: 3
expect:
  tokens: [1, 0, 1, 1]
  cthulhu: 15
  next: 4
