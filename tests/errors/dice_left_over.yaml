game: zanzibar
stop_after: 1
decisions: [stop]
dice:
  - [4, 5, 6]
  - [1, 1, 2]
  - [3, 3, 3]
