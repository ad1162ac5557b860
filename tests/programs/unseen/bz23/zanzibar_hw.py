# ITSE 1302  Zanzibar homework
#
# Plan:
#   get the players
#   repeat
#       first player rolls, everyone else gets that many rolls
#       find high and low
#       move chips
#   until somebody is out

import random

RANKING = ["4,5,6", "1,1,1", "2,2,2", "3,3,3", "4,4,4", "5,5,5", "6,6,6", "1,2,3"]


def Roll_Three_Dice():
    numbers = [random.randint(1, 6), random.randint(1, 6), random.randint(1, 6)]
    numbers.sort()
    return ",".join(str(n) for n in numbers)


def score_roll(roll):
    # combinations go 1000, 990, 980 ... down the list
    if roll in RANKING:
        return 1000 - 10 * RANKING.index(roll)
    score = 0
    for piece in roll.split(","):
        if piece == "1":
            score += 100
        elif piece == "6":
            score += 60
        else:
            score += int(piece)
    return score


def Get_High_Score(name, turns):
    print()
    print(name.upper())
    rolls = []
    for t in range(turns):
        roll = Roll_Three_Dice()
        rolls.append(roll)
        if roll in RANKING:
            print("rolled", roll, "which is a combination")
        else:
            print("rolled", roll, "which is", score_roll(roll), "points")
        left = turns - t - 1
        if left > 0:
            stop = input("You have " + str(left) + " left. Stop here? (y/n): ")
            if stop.lower().startswith("y"):
                break
    best = max(rolls, key=score_roll)
    print("best roll:", best)
    return score_roll(best), len(rolls)


def chips_for(score):
    if score >= 940:
        return 3
    elif score == 1000:
        return 4
    elif score == 930:
        return 2
    else:
        return 1


def Transfer_Chips(bank, low_name, each):
    for name in bank:
        if name != low_name:
            bank[name] = bank[name] - each
            bank[low_name] = bank[low_name] + each
    print(low_name, "gets", each, "from each player")


def Determine_Round_Winner(round_scores, bank):
    high_name = None
    low_name = None
    for name in round_scores:
        if high_name is None or round_scores[name] > round_scores[high_name]:
            high_name = name
        if low_name is None or round_scores[name] <= round_scores[low_name]:
            low_name = name
    print()
    print("High roller:", high_name)
    print("Low roller:", low_name)
    Transfer_Chips(bank, low_name, chips_for(round_scores[high_name]))

    winners = []
    for name in bank:
        print("   ", name.ljust(12, "."), max(bank[name], 0), "chips")
        if bank[name] <= 0:
            winners.append(name)
    return high_name, winners


def get_names():
    while True:
        line = input("Type the players' names with commas between them: ")
        names = []
        for name in line.split(","):
            if name.strip() != "":
                names.append(name.strip())
        if len(names) < 2:
            print("It takes at least 2 to play.")
        elif len(set(names)) != len(names):
            print("Everyone needs a different name.")
        else:
            return names


def main():
    print("Zanzibar Dice")
    names = get_names()
    bank = {}
    for name in names:
        bank[name] = 20

    winners = []
    while len(winners) == 0:
        round_scores = {}
        round_scores[names[0]], turns = Get_High_Score(names[0], 3)
        for name in names[1:]:
            round_scores[name], taken = Get_High_Score(name, turns)
        high_name, winners = Determine_Round_Winner(round_scores, bank)
        # high roller starts the next one
        spot = names.index(high_name)
        names = names[spot:] + names[:spot]

    print()
    for name in winners:
        print(name, "has no chips remaining and wins!")


main()
