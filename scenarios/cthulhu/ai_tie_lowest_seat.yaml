game: cthulhu
about: Seats 1 and 4 are equal, and seat 3 attacks the lower.
tokens: [4, 2, 3, 4]
first: 3
rules: {ai_tie: lowest_seat}
dice: [yellow_sign, yellow_sign]
expect:
  tokens: [3, 2, 2, 4]
  winner: none
  rules: [ai_tie]
