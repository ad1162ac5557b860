game: cthulhu
about: The attack drives everyone mad, and the victim then wins with an Elder Sign.
tokens: [1, 1, 0, 0]
dice: [cthulhu, elder_sign]
decisions: [attack 2]
expect:
  tokens: [0, 1, 0, 0]
  winner: 2
  rules: [end_of_turn, last_sane_wins]
