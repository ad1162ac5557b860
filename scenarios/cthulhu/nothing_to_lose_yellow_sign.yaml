game: cthulhu
about: A Yellow Sign finds the mad caster with nothing to lose.
tokens: [0, 3, 3, 3]
dice: [yellow_sign, yellow_sign]
decisions: [attack 2]
expect:
  tokens: [0, 2, 3, 3]
  winner: none
  rules: [nothing_to_lose]
