game: cthulhu
seed: 1
players: 5
rules:
  starting_tokens: 4
