# Zanzibar: pirate edition
# by (model-written) (I added a theme, hope thats ok)

import random

CAPTAIN = "Captain Flint"
you = ""
yourChips = 0
hisChips = 0
youLead = True


def Roll_Three_Dice():
    bones = []
    while len(bones) < 3:
        bones.append(int(random.random() * 6) + 1)
    return bones


def appraise(bones):
    x, y, z = sorted(bones)
    if (x, y, z) == (4, 5, 6):
        return 2000, "ZANZIBAR, shiver me timbers"
    if x == z:
        return 1500 - x, "three of a kind"
    if (x, y, z) == (1, 2, 3):
        return 1000, "a wee straight"
    loot = 0
    for b in bones:
        if b == 1:
            loot += 100
        elif b == 6:
            loot += 60
        else:
            loot += b
    return loot, f"{loot} points"


def Get_High_Score(isYou, throws):
    for throw in range(1, throws + 1):
        bones = Roll_Three_Dice()
        score, words = appraise(bones)
        print(f"{you if isYou else CAPTAIN} tosses {bones[0]}-{bones[1]}-{bones[2]}: {words}")
        if throw == throws:
            break
        if isYou:
            if not ayeOrNay("Toss 'em again?"):
                break
        elif score >= 1000:
            print("  The captain grins and stands.")
            break
    return score, throw


def ayeOrNay(question):
    while True:
        word = input(question + " (aye/nay) ").lower().strip()
        if word in ("aye", "y", "yes"):
            return True
        if word in ("nay", "n", "no"):
            return False
        print("Speak up, matey!")


def Transfer_Chips(youPay, score):
    global yourChips, hisChips
    owed = 1 + (score >= 1000) + (score > 1000) + (score == 2000)
    if youPay:
        owed = min(owed, yourChips)
        yourChips -= owed
        hisChips += owed
        print(f"Ye take the round and dump {owed} on the captain.")
    else:
        owed = min(owed, hisChips)
        hisChips -= owed
        yourChips += owed
        print(f"The captain takes the round and dumps {owed} on ye.")


def Determine_Round_Winner(yours, his):
    global youLead
    if yours == his:
        print("Dead even. The chips stay put.")
    else:
        youLead = yours > his
        Transfer_Chips(youLead, max(yours, his))
    print(f"[ {you}: {yourChips} chips ]   [ {CAPTAIN}: {hisChips} chips ]\n")
    if yourChips == 0:
        return you
    if hisChips == 0:
        return CAPTAIN
    return None


print("Ahoy! These chips be cursed. First to be rid of 'em wins.")
you = input("What be yer name? ") or "Sailor"
sailing = True
while sailing:
    yourChips = hisChips = 20
    youLead = True
    victor = None
    while victor is None:
        if youLead:
            yours, n = Get_High_Score(True, 3)
            his, n = Get_High_Score(False, n)
        else:
            his, n = Get_High_Score(False, 3)
            yours, n = Get_High_Score(True, n)
        victor = Determine_Round_Winner(yours, his)
    print(f"{victor} wins the game and breaks the curse!")
    sailing = ayeOrNay("Play another game?")
