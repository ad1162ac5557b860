game: cthulhu
about: A mad computer caster rolls an Elder Sign, and is sane again.
tokens: [2, 0, 4, 3]
first: 2
dice: [elder_sign, elder_sign]
expect:
  tokens: [2, 1, 5, 3]
  rules: [mad_attacks, elder_sign_revives]
