game: cthulhu
seed: 1
rules: {payouts: [1, 2, 3, 5]}
