game: cthulhu
seed: 1
humans: []
Expect:  # at the end
rules: [die]
