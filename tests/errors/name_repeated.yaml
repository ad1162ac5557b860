game: zanzibar
seed: 1
players:
  - Ann
  - Ann
