game: cthulhu
about: A human victim chooses too, and a Yellow Sign then falls on the caster.
first: 2
dice: [yellow_sign, eye]
decisions: [choose yellow_sign]
expect:
  tokens: [2, 2, 3, 3]
  winner: none
  rules: [eye_human, yellow_sign_counter]
