import random

ART = {
    1: ["     ", "  o  ", "     "],
    2: ["o    ", "     ", "    o"],
    3: ["o    ", "  o  ", "    o"],
    4: ["o   o", "     ", "o   o"],
    5: ["o   o", "  o  ", "o   o"],
    6: ["o   o", "o   o", "o   o"],
}
NAMES = ["Customer", "Bartender"]


def Roll_Three_Dice():
    dice = []
    for i in range(3):
        cube = [1, 2, 3, 4, 5, 6]
        random.shuffle(cube)
        dice.append(cube[0])
    return dice


def rank(dice):
    # (strength, chips, description)
    a, b, c = sorted(dice)
    if (a, b, c) == (4, 5, 6):
        return 600, 4, "Zanzibar"
    if a == c:
        return 500 - a, 3, "three of a kind"
    if (a, b, c) == (1, 2, 3):
        return 400, 2, "the little run"
    total = sum(100 if d == 1 else 60 if d == 6 else d for d in dice)
    return total, 1, str(total) + " points"


def Get_High_Score(who, limit):
    best = (0, 0, "")
    for throw in range(1, limit + 1):
        dice = Roll_Three_Dice()
        for row in range(3):
            print("  ".join("[" + ART[d][row] + "]" for d in dice))
        print(NAMES[who], "threw", dice[0], dice[1], dice[2], "for", rank(dice)[2])
        best = max(best, rank(dice))
        if throw == limit:
            break
        if who == 1 and best[1] > 1:
            break
        if who == 0 and input("t to throw, p to pass: ").lower() == "p":
            break
    print(NAMES[who], "counts", best[2])
    return best, throw


def Transfer_Chips(chips, giver, count):
    count = min(count, chips[giver])
    chips[giver] -= count
    chips[1 - giver] += count
    print(NAMES[giver], "unloads", count, "on the", NAMES[1 - giver])


def Determine_Round_Winner(chips, hands):
    if hands[0] == hands[1]:
        print("Even. Nobody pays.")
    else:
        high = hands.index(max(hands))
        Transfer_Chips(chips, high, hands[high][1])
    print("Customer holds", chips[0], "and Bartender holds", chips[1], "\n")
    return 0 in chips


def main():
    chips = [20, 20]
    lead = 0
    while True:
        hands = [0, 0]
        hands[lead], limit = Get_High_Score(lead, 3)
        hands[1 - lead], limit = Get_High_Score(1 - lead, limit)
        if Determine_Round_Winner(chips, hands):
            break
        lead = 1 - lead
    print("The", NAMES[chips.index(0)], "has cleaned out and drinks for free!")


main()
