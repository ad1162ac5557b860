game: cthulhu
seed: 1
rules:
  max_tokens:
