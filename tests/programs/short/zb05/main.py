import random

REGULARS = ["Gaston", "Margot"]


def Roll_Three_Dice():
    return [random.choice([1, 2, 3, 4, 5, 6]) for _ in range(3)]


def judge(dice):
    """gives (chips it is worth, tiebreak, what the crowd shouts)"""
    if set(dice) == {4, 5, 6}:
        return 4, 0, "ZANZIBAR! The whole bar is on its feet!"
    if dice.count(dice[0]) == 3:
        return 3, dice[0], "Three of a kind, magnifique!"
    if set(dice) == {1, 2, 3}:
        return 2, 0, "Un, deux, trois!"
    points = 0
    for d in dice:
        points += 100 if d == 1 else 60 if d == 6 else d
    return 1, points, f"Worth {points} points."


def dares(guest, kind):
    if not guest["human"]:
        return kind == 1
    while True:
        word = input("   Tempt fate once more? (oui/non) ").strip().lower()
        if word in ("oui", "o", "yes", "y"):
            return True
        if word in ("non", "n", "no"):
            return False
        print("   The barman squints. Pardon?")


def Get_High_Score(guest, throws):
    print(f"{guest['name']} rattles the leather cup...")
    for throw in range(1, throws + 1):
        dice = Roll_Three_Dice()
        kind, tiebreak, shout = judge(dice)
        print(f"   Out spill {dice[0]}, {dice[1]} and {dice[2]}. {shout}")
        if throw == throws or not dares(guest, kind):
            break
    guest["hand"] = (kind, tiebreak)
    return throw


def Transfer_Chips(table, unlucky, stake):
    for guest in table:
        if guest is unlucky:
            continue
        pile = min(stake, guest["chips"])
        guest["chips"] -= pile
        unlucky["chips"] += pile
        print(f"   {guest['name']} slides {pile} across the zinc to {unlucky['name']}.")


def Determine_Round_Winner(table):
    toast = max(table, key=lambda g: g["hand"])
    unlucky = min(table, key=lambda g: g["hand"])
    print(f"\nA toast to {toast['name']}! And alas, poor {unlucky['name']}...")
    Transfer_Chips(table, unlucky, toast["hand"][0])
    return unlucky, [g["name"] for g in table if g["chips"] == 0]


def chalkboard(guests):
    print("\nOn the chalkboard:")
    for g in guests:
        print(f"   * {g['name']} is holding {g['chips']} chips")
    print()


def evening():
    print("Rain on the cobbles. An accordion. Bienvenue au Cafe Zanzibar!")
    you = input("And what is your name, traveller? ").strip() or "Traveller"
    guests = []
    for seat, name in enumerate([you] + REGULARS):
        guests.append({"seat": seat, "name": name, "chips": 20, "human": seat == 0})
    chalkboard(guests)
    opener = 0
    free = []
    while not free:
        table = guests[opener:] + guests[:opener]
        throws = Get_High_Score(table[0], 3)
        for guest in table[1:]:
            Get_High_Score(guest, throws)
        unlucky, free = Determine_Round_Winner(table)
        opener = unlucky["seat"]
        chalkboard(guests)
    print(f"Pockets empty, heart full: victory belongs to {' and '.join(free)}! Fin.")


evening()
