game: cthulhu
seed: 1
rules: {ai_tie=after_caster}
