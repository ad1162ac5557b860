# Zanzibar simulation
# The computer plays for everybody. A player quits rolling after
# hitting a combination, and the best roll of the turn is kept.

import random

COMBOS = [[1, 2, 3], [6, 6, 6], [5, 5, 5], [4, 4, 4],
          [3, 3, 3], [2, 2, 2], [1, 1, 1], [4, 5, 6]]


def Roll_Three_Dice():
    dice = []
    for i in range(3):
        dice.append(random.randint(1, 6))
    dice.sort()
    return dice


def strength(dice):
    if dice in COMBOS:
        return 500 + COMBOS.index(dice)
    values = [0, 100, 2, 3, 4, 5, 60]
    return values[dice[0]] + values[dice[1]] + values[dice[2]]


def text(dice):
    s = str(dice[0]) + "-" + str(dice[1]) + "-" + str(dice[2])
    if dice in COMBOS:
        return s + " (combination)"
    return s + " (" + str(strength(dice)) + ")"


def Get_High_Score(number, allowed):
    best = None
    count = 0
    while count < allowed:
        dice = Roll_Three_Dice()
        count = count + 1
        print("Player " + str(number) + " roll " + str(count) + ": " + text(dice))
        if best is None or strength(dice) > strength(best):
            best = dice
        if dice in COMBOS:
            break
    print("Player " + str(number) + " keeps " + text(best))
    return best, count


def Transfer_Chips(chips, low, best):
    if best == [4, 5, 6]:
        each = 4
    elif best == [1, 2, 3]:
        each = 2
    elif best in COMBOS:
        each = 3
    else:
        each = 1
    for p in range(len(chips)):
        if p != low:
            chips[p] = chips[p] - each
            chips[low] = chips[low] + each
    print("Player " + str(low + 1) + " is lowest and gets " + str(each) + " from everyone")


def Determine_Round_Winner(hands, chips):
    high = 0
    low = 0
    for p in range(1, len(hands)):
        if strength(hands[p]) > strength(hands[high]):
            high = p
        if strength(hands[p]) <= strength(hands[low]):
            low = p
    print("Player " + str(high + 1) + " won the round")
    Transfer_Chips(chips, low, hands[high])
    print("Chips:", chips)
    winners = []
    for p in range(len(chips)):
        if chips[p] <= 0:
            winners.append(p + 1)
    return winners


def main():
    players = int(input("Number of players to simulate: "))
    while players < 2:
        players = int(input("Need at least 2: "))
    chips = [20] * players
    print("Chips:", chips)
    winners = []
    rounds = 0
    while len(winners) == 0:
        rounds = rounds + 1
        print("\nROUND", rounds)
        hands = []
        allowed = 3
        for p in range(players):
            hand, count = Get_High_Score(p + 1, allowed)
            hands.append(hand)
            if p == 0:
                allowed = count
        winners = Determine_Round_Winner(hands, chips)
    print()
    for w in winners:
        print("Player " + str(w) + " wins the game after " + str(rounds) + " rounds")


main()
