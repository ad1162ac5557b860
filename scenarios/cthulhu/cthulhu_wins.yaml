game: cthulhu
about: The last two players go mad together, and the second Cthulhu finds nothing to take.
tokens: [1, 1, 0, 0]
dice: [cthulhu, cthulhu]
decisions: [attack 2]
expect:
  tokens: [0, 0, 0, 0]
  winner: cthulhu
  rules: [cthulhu_wins, end_of_turn, nothing_to_lose]
