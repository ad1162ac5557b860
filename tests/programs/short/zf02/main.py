from random import randint
POINTS = {1: 100, 2: 2, 3: 3, 4: 4, 5: 5, 6: 60}


def Roll_Three_Dice():
    return randint(1, 6), randint(1, 6), randint(1, 6)


def rate(a, b, c):
    if {a, b, c} == {4, 5, 6}:
        return 4, 0, "ZANZIBAR"
    if a == b == c:
        return 3, a, "three of a kind"
    if {a, b, c} == {1, 2, 3}:
        return 2, 0, "small straight"
    total = POINTS[a] + POINTS[b] + POINTS[c]
    return 1, total, f"{total} points"


def Get_High_Score(name, allowed):
    print(f"\n{name}'s turn ({allowed} rolls max)")
    used = 0
    while True:
        a, b, c = Roll_Three_Dice()
        used += 1
        hand = rate(a, b, c)
        print(f"  [{a}] [{b}] [{c}]  {hand[2]}")
        if used == allowed or input("  (r)oll or (s)tay: ").lower().startswith("s"):
            return hand, used


def Transfer_Chips(loser, n):
    for name in bank:
        bank[name] -= n
    bank[loser] += n * len(bank)
    print(f"{loser} takes {n} chip(s) from everyone.")


def Determine_Round_Winner(hands):
    winner = max(hands, key=hands.get)
    loser = min(reversed(list(hands)), key=hands.get)
    print(f"\nBest hand: {winner}")
    Transfer_Chips(loser, hands[winner][0])
    print(" | ".join(f"{n}: {c}" for n, c in bank.items()))
    out = [n for n in hands if bank[n] <= 0]
    if out:
        print(f"Congratulations {max(out, key=hands.get)}, you won Zanzibar!")
        return None
    return winner


bank = {}
size = max(2, int(input("Number of players (2+): ")))
for i in range(size):
    name = input(f"Name of player {i + 1}: ")
    while name == "" or name in bank:
        name += str(i + 1)
    bank[name] = 20
names = list(bank)
lead = names[0]
while lead:
    k = names.index(lead)
    hands = {}
    hands[lead], allowed = Get_High_Score(lead, 3)
    for name in names[k + 1:] + names[:k]:
        hands[name], _ = Get_High_Score(name, allowed)
    lead = Determine_Round_Winner(hands)
