game: zanzibar
seed: 1
tokens: [20, -1]
