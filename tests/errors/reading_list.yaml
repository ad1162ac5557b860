game: cthulhu
seed: 1
rules: {ai_tie: [lowest_seat, after_caster]}
