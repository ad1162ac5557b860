import random


def Roll_Three_Dice():
    dice = []
    for die in range(3):
        dice += random.sample(range(1, 7), 1)
    return dice


def Category(dice):
    s = sorted(dice)
    if s == [4, 5, 6]:
        return 4
    elif s[0] == s[1] and s[1] == s[2]:
        return 3
    elif s == [1, 2, 3]:
        return 2
    return 1


def Value(dice):
    if Category(dice) > 1:
        return Category(dice) * 1000 + dice[0] * (Category(dice) == 3)
    return sum([0, 100, 2, 3, 4, 5, 60][d] for d in dice)


def Text(dice):
    shown = "<%d><%d><%d>" % tuple(dice)
    extra = [str(Value(dice)), "straight", "triple", "zanzibar"][Category(dice) - 1]
    return shown + " = " + extra


def Get_High_Score(name, is_bot, cap):
    best = None
    for attempt in range(cap):
        dice = Roll_Three_Dice()
        print("%s, attempt %d of %d: %s" % (name, attempt + 1, cap, Text(dice)))
        if best is None or Value(dice) > Value(best):
            best = dice
        if attempt + 1 < cap:
            if is_bot:
                stop = Category(best) > 1
            else:
                stop = input("[a]gain or [d]one? ").lower().startswith("d")
            if stop:
                break
    return best, attempt + 1


def Transfer_Chips(names, chips, loser, amount):
    for i in range(3):
        change = 2 * amount if i == loser else -min(amount, chips[i])
        chips[i] += change
        print("   %s: %d chips (%+d)" % (names[i], chips[i], change))


def Determine_Round_Winner(names, chips, hands):
    high = 0
    low = 0
    for i in range(1, 3):
        if Value(hands[i]) > Value(hands[high]):
            high = i
        if Value(hands[i]) <= Value(hands[low]):
            low = i
    print(names[high], "is on top and", names[low], "is at the bottom.")
    Transfer_Chips(names, chips, low, Category(hands[high]))
    if 0 in chips:
        print("Hooray for " + names[chips.index(0)] + ", our Zanzibar champ!")
        return True
    return False


def main():
    names = [input("Who is playing? ") or "Anon", "Beep", "Boop"]
    chips = [20, 20, 20]
    finished = False
    while not finished:
        print()
        mine, cap = Get_High_Score(names[0], False, 3)
        hands = [mine]
        for bot in names[1:]:
            hands.append(Get_High_Score(bot, True, cap)[0])
        finished = Determine_Round_Winner(names, chips, hands)


main()
