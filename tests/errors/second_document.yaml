game: cthulhu
seed: 1
---
game: zanzibar
seed: 1
