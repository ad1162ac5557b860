game: cthulhu
seed: 1
rules:
  ai_tie: lowest_seat
  ai_tie: after_caster
