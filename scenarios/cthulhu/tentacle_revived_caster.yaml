game: cthulhu
about: An Elder Sign revives the mad caster, who then gets the token of the victim's Tentacle.
tokens: [0, 3, 3, 3]
dice: [elder_sign, tentacle]
decisions: [attack 2]
expect:
  tokens: [2, 2, 3, 3]
  winner: none
  rules: [mad_attacks, elder_sign_revives, tentacle_counter]
