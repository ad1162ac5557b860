game: zanzibar
seed: 1
decisions: [pass]
