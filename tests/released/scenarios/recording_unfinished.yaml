game: zanzibar
seed: 5
rules: {keep: allowed}
decisions: [keep 6, stop]
unfinished: true
