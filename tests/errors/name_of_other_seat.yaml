game: zanzibar
seed: 1
players: [2, 1]
