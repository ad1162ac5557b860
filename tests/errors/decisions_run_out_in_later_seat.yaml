game: zanzibar
humans: [2]
first: 2
dice: [2, 2, 3]
