game: cthulhu
about: Caster and victim drive each other mad, and a third player wins without a roll.
tokens: [1, 1, 0, 2]
dice: [yellow_sign, yellow_sign]
decisions: [attack 2]
expect:
  tokens: [0, 0, 0, 2]
  winner: 4
  rules: [last_sane_wins]
