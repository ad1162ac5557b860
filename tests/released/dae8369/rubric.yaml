game: cthulhu
rules_total: 80
rows:
  Readable UI: 20
show_lines: false
players: 4
readings: {starting_tokens: 3, max_tokens: 18, sides: [5, 4, 1, 1, 1]}
