game: zanzibar
seed: 1
players: [Ann, Bo]
humans: [1, Ann]
