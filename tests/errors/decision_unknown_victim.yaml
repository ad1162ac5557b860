game: cthulhu
seed: 1
decisions: [attack Zed]
