game: cthulhu
about: A draw is modulo the sum of the sides, which go to the faces in order.
# Modulo 16, seed 42 draws 7, 9, 0 and 3: Elder Sign, Cthulhu, Yellow Sign and Tentacle.
seed: 42
humans: []
rules: {sides: [3, 3, 2, 2, 6]}
stop_after: 2
expect:
  tokens: [1, 3, 2, 2]
  cthulhu: 10
  next: 3
  rules: [die, elder_sign, cthulhu, yellow_sign, tentacle_counter]
