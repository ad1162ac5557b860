# A rubric for Cthulhu Dice, out of 100. Every key is optional: see docs/scores.md.
game: cthulhu

# Weights. A rule that is not listed weighs 1, and all are scaled to add up to rules_total.
rules:
  ai_target: 4
  counterattack: 4
  yellow_sign: 3
  tentacle: 3
  tentacle_counter: 3
  elder_sign: 3
  cthulhu: 3
  last_sane_wins: 2
rules_total: 80

# What you mark yourself, on the class page.
rows:
  Readable UI: 10
  Style: 10

allowed_imports: [random, sys, time, algorithm, cstdlib, ctime, iostream, map, sstream, string, vector,
  stdio.h, stdlib.h, string.h, time.h, java.util]
import_cost: 5

# Feedback names the lines to look near. To keep those for the class page:
# show_lines: false

# House rules, if you have changed the homework's numbers: see docs/rules.md.
# players: 5
# readings: {starting_tokens: 4, max_tokens: 24, sides: [4, 4, 2, 1, 1]}
