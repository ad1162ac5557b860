game: cthulhu
about: A computer's second Tentacle takes the last token of the last other sane player.
tokens: [0, 2, 0, 2]
first: 4
dice: [tentacle, tentacle]
expect:
  tokens: [0, 0, 0, 4]
  winner: 4
  rules: [last_sane_wins]
