game: cthulhu
about: >-
  A whole seeded game. The human attacks the highest sane seat, and turns an Eye into an Elder
  Sign.
seed: 2026
decisions: [attack 4, attack 4, attack 3, choose elder_sign, choose elder_sign, choose elder_sign,
    attack 2]
expect:
  tokens: [2, 0, 0, 0]
  winner: 1
  rules: [setup, eye_human, last_sane_wins]
