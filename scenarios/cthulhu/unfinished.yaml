game: cthulhu
about: A recording that was cut off ends at the question that has no answer.
dice: [eye]
decisions: [attack 2]
unfinished: true
expect:
  tokens: [3, 3, 3, 3]
  winner: none
  rules: [die]
