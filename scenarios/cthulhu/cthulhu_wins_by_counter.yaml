game: cthulhu
about: A mad victim's Yellow Sign takes the last token in the game.
players: 2
tokens: [1, 1]
dice: [yellow_sign, yellow_sign]
decisions: [attack 2]
expect:
  tokens: [0, 0]
  winner: cthulhu
  rules: [cthulhu_wins, end_of_turn]
