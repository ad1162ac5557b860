game: cthulhu
seed: 1
readings: {ai_tie: after_caster}
