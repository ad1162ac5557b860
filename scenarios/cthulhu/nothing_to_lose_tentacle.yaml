game: cthulhu
about: The first Tentacle takes the victim's last token, and the second gains the caster nothing.
tokens: [3, 1, 3, 3]
dice: [tentacle, tentacle]
decisions: [attack 2]
expect:
  tokens: [4, 0, 3, 3]
  winner: none
  rules: [tentacle, nothing_to_lose]
