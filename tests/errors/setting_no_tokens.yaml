game: zanzibar
seed: 1
rules: {starting_tokens: 0}
