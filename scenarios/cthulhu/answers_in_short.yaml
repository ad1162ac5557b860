game: cthulhu
about: Answers may be names, numbers or prefixes, in any letter case, as at the prompt.
players: [North, East, South]
humans: [North, East]
dice: [eye, eye, eye, yellow_sign]
decisions: [Attack east, 3, TENT, so, ch Yellow Sign]
expect:
  tokens: [5, 1, 2]
  winner: none
  rules: [eye_human]
