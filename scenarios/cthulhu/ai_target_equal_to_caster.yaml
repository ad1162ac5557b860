game: cthulhu
about: An opponent who only equals the caster is no tie.
tokens: [2, 4, 3, 4]
first: 2
dice: [yellow_sign, yellow_sign]
expect:
  tokens: [2, 3, 3, 3]
  winner: none
  rules: [ai_target]
