game: zanzibar
dice:
  - [1, 2, 3]
  - [4, 7, 1]
