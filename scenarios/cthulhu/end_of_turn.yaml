game: cthulhu
about: >-
  The attack leaves one player sane, but the counterattack revives the other, and play goes on.
tokens: [2, 1, 0, 0]
dice: [yellow_sign, elder_sign]
decisions: [attack 2]
expect:
  tokens: [2, 1, 0, 0]
  winner: none
  rules: [end_of_turn, elder_sign_revives]
