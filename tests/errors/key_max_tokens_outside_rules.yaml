game: cthulhu
seed: 1
max_tokens: 19
