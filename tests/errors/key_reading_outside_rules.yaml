game: cthulhu
seed: 1
ai_tie: after_caster
