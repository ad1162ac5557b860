game: zanzibar
seed: 1
payouts: [1, 2, 3, 5]
