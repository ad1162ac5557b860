game: zanzibar
seed: 1
rules:
  payouts:
    - 1
    - -2
    - 3
    - 4
