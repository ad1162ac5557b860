"""A model-written console game of Zanzibar. A test writes the teacher's numbers over the first three."""

import random

PLAYERS = 2
STARTING_TOKENS = 20
PAYOUTS = [1, 2, 3, 4]


def Roll_Three_Dice():
    return sorted(random.randint(1, 6) for _ in range(3))


def score(dice):
    if dice == [4, 5, 6]:
        return 3, 0
    if dice[0] == dice[2]:
        return 2, -dice[0]
    if dice == [1, 2, 3]:
        return 1, 0
    return 0, sum({1: 100, 6: 60}.get(face, face) for face in dice)


def Get_High_Score(seat, limit):
    for rolls in range(1, limit + 1):
        dice = Roll_Three_Dice()
        print(f"Player {seat + 1} rolls {dice}")
        if rolls == limit or input("Roll again? (y/n) ") != "y":
            break
    return score(dice), rolls


def Transfer_Chips(chips, loser, due):
    for seat in range(PLAYERS):
        if seat != loser:
            paid = min(due, chips[seat])
            chips[seat] -= paid
            chips[loser] += paid


def Determine_Round_Winner(chips):
    first, limit = Get_High_Score(0, 3)
    hands = [first] + [Get_High_Score(seat, limit)[0] for seat in range(1, PLAYERS)]
    Transfer_Chips(chips, hands.index(min(hands)), PAYOUTS[max(hands)[0]])


def play():
    chips = [STARTING_TOKENS] * PLAYERS
    while min(chips) > 0:
        Determine_Round_Winner(chips)
        for seat, held in enumerate(chips, 1):
            print(f"Player {seat} has {held} chips")
    print(f"Player {chips.index(0) + 1} wins!")


play()
