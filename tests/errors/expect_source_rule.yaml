game: zanzibar
seed: 1
expect:
  rules: [uses_loop]
