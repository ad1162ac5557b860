import random

NAMES = ["Me", "CPU One", "CPU Two"]


def Roll_Three_Dice(old, held):
    new = []
    for i in range(3):
        if held[i]:
            new.append(old[i])
        else:
            new.append(random.randrange(6) + 1)
    return new


def yes(question):
    answer = ""
    while answer not in ["y", "n"]:
        answer = input(question + " [y/n] ").strip().lower()
    return answer == "y"


def measure(dice):
    d = sorted(dice)
    if d == [4, 5, 6]:
        return [4, 0]
    if d[0] == d[2]:
        return [3, -d[0]]
    if d == [1, 2, 3]:
        return [2, 0]
    pts = 0
    for face in d:
        if face == 1:
            pts += 100
        elif face == 6:
            pts += 60
        else:
            pts += face
    return [1, pts]


def Get_High_Score(seat, limit):
    dice = [0, 0, 0]
    held = [False, False, False]
    for turn in range(1, limit + 1):
        dice = Roll_Three_Dice(dice, held)
        level, pts = measure(dice)
        note = [str(pts) + " points", "1-2-3", "triple", "Zanzibar"][level - 1]
        print(NAMES[seat] + ":", "({}) ({}) ({})".format(*dice), note)
        if turn == limit:
            break
        if seat == 0:
            if yes("Are you finished?"):
                break
            held = [yes("  Hold the " + str(d) + "?") for d in dice]
            if all(held):
                break
        elif level > 1:
            break
    return measure(dice), turn


def Transfer_Chips(chips, loser, price):
    for seat in range(3):
        if seat != loser:
            owed = min(price, chips[seat])
            chips[seat] -= owed
            chips[loser] += owed


def Determine_Round_Winner(chips, hands):
    loser = 2 - hands[::-1].index(min(hands))
    price = max(hands)[0]
    print("Lowest hand:", NAMES[loser], "- the others pay", price)
    Transfer_Chips(chips, loser, price)
    return chips.index(0) if 0 in chips else -1


chips = [20, 20, 20]
winner = -1
while winner == -1:
    hand, limit = Get_High_Score(0, 3)
    hands = [hand, Get_High_Score(1, limit)[0], Get_High_Score(2, limit)[0]]
    winner = Determine_Round_Winner(chips, hands)
    print("=" * 18)
    for seat in range(3):
        print("= {:<9}{:>5} =".format(NAMES[seat], chips[seat]))
    print("=" * 18)
print("We have a winner:", NAMES[winner])
