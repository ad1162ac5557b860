game: zanzibar
seed: 1
rules: {keep: allowed}
decisions: [""]
