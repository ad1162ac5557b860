import random

CREW = ["Captain", "One-Eyed Meg", "Barnacle Bill"]
doubloons = [20, 20, 20]


def Roll_Three_Dice(held):
    bones = list(held)
    while len(bones) < 3:
        bones.append(random.randint(1, 6))
    return bones


def appraise(bones):
    a, b, c = sorted(bones)
    if (a, b, c) == (4, 5, 6):
        return 4000
    if a == c:
        return 3000 + (6 - a)
    if (a, b, c) == (1, 2, 3):
        return 2000
    booty = 0
    for bone in bones:
        if bone == 1:
            bone = 100
        elif bone == 6:
            bone = 60
        booty += bone
    return booty


def holler(value):
    if value >= 4000:
        return "ZANZIBAR, shiver me timbers!"
    if value >= 3000:
        return "three of a kind, arr!"
    if value >= 2000:
        return "a wee straight!"
    return f"{value} points."


def orders(bones):
    # gives back the dice to hold, or None to stay
    while True:
        words = input("  Orders? 'stay', 'all' to reroll all, or the numbers to keep: ").lower().split()
        if words == ["stay"]:
            return None
        if words == ["all"]:
            return []
        if 0 < len(words) < 3 and all(w.isdigit() for w in words):
            held = [int(w) for w in words]
            if all(held.count(h) <= bones.count(h) for h in held):
                return held
        print("  Ye be talkin' nonsense.")


def Get_High_Score(sailor, tosses):
    held = []
    toss = 0
    while held is not None:
        bones = Roll_Three_Dice(held)
        toss += 1
        value = appraise(bones)
        print(f"{CREW[sailor]} tosses <{bones[0]}> <{bones[1]}> <{bones[2]}> ... {holler(value)}")
        if toss == tosses:
            held = None
        elif sailor == 0:
            held = orders(bones)
        elif value >= 2000:
            held = None
    return value, toss


def Transfer_Chips(wretch, toll):
    for sailor in range(3):
        if sailor != wretch:
            doubloons[sailor] = max(doubloons[sailor] - toll, 0)
    doubloons[wretch] += toll * 2
    print(f"{CREW[wretch]} be saddled with {toll} cursed chips from each shipmate!")


def Determine_Round_Winner(values):
    wretch = 2 - values[::-1].index(min(values))
    print(f"{CREW[values.index(max(values))]} rules the deck this round.")
    Transfer_Chips(wretch, max(1, max(values) // 1000))
    print("Ship's log:")
    for sailor in range(3):
        print(f"   {CREW[sailor]} ~ {doubloons[sailor]}")
    if min(doubloons) == 0:
        print(f"\n{CREW[doubloons.index(0)]} be free o' the curse and wins the game! Yo ho!")
        return True
    return False


print("Ahoy, Captain! Each o' ye holds 20 cursed chips. Be rid o' them first!")
ashore = False
while not ashore:
    print("\n~~~~~~~~~~~~~~~~~~~~~~~~~~~~")
    first, tosses = Get_High_Score(0, 3)
    values = [first]
    for sailor in (1, 2):
        values.append(Get_High_Score(sailor, tosses)[0])
    ashore = Determine_Round_Winner(values)
