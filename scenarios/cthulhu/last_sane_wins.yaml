game: cthulhu
about: The caster survives the counterattack as the only sane player.
tokens: [2, 1, 0, 0]
dice: [yellow_sign, yellow_sign]
decisions: [attack 2]
expect:
  tokens: [1, 0, 0, 0]
  winner: 1
  rules: [last_sane_wins]
