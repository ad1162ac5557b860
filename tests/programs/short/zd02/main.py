from random import choice

PLAYERS = ["You", "Pierre", "Amelie", "Gaston"]
VALUE = {1: 100, 2: 2, 3: 3, 4: 4, 5: 5, 6: 60}
COMBOS = ["123", "666", "555", "444", "333", "222", "111", "456"]


def Roll_Three_Dice():
    faces = [1, 2, 3, 4, 5, 6]
    return choice(faces), choice(faces), choice(faces)


def strength(dice):
    # combinations count from 1000 so that they beat any points
    key = "".join(str(d) for d in sorted(dice))
    if key in COMBOS:
        return 1000 + COMBOS.index(key)
    return sum(VALUE[d] for d in dice)


def label(score):
    if score >= 1000:
        return "combo " + COMBOS[score - 1000]
    return "%d pts" % score


def Get_High_Score(player, allowed):
    best = 0
    rolls = 0
    while rolls < allowed:
        dice = Roll_Three_Dice()
        rolls += 1
        best = max(best, strength(dice))
        print("%-7s %d-%d-%d  (%s)" % (player, *dice, label(strength(dice))))
        if player == "You":
            if rolls < allowed and input("Enter to roll again, s to stand: ").lower() == "s":
                break
        elif best >= 1000:
            break
    return best, rolls


def Transfer_Chips(chips, loser, stake):
    for p in PLAYERS:
        if p != loser:
            give = min(stake, chips[p])
            chips[p] -= give
            chips[loser] += give
            print("  %s -> %s: %d" % (p, loser, give))


def Determine_Round_Winner(chips, scores):
    high = max(scores.values())
    loser = [p for p in PLAYERS if scores[p] == min(scores.values())][-1]
    if high == 1007:
        stake = 4
    elif high > 1000:
        stake = 3
    elif high == 1000:
        stake = 2
    else:
        stake = 1
    print("Top hand was", label(high))
    Transfer_Chips(chips, loser, stake)
    out = [p for p in PLAYERS if chips[p] == 0]
    return max(out, key=scores.get) if out else None


chips = dict.fromkeys(PLAYERS, 20)
champion = None
number = 0
while champion is None:
    number += 1
    print("\n~~ Manche", number, "~~")
    scores = {}
    allowed = 3
    for player in PLAYERS:
        scores[player], used = Get_High_Score(player, allowed)
        if player == PLAYERS[0]:
            allowed = used
    champion = Determine_Round_Winner(chips, scores)
    print("Chips | " + " | ".join("%s %d" % (p, chips[p]) for p in PLAYERS))
print("Champion:", champion)
