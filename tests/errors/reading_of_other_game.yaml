game: zanzibar
seed: 1
rules:
  max_tokens: 12
