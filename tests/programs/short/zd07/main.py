import random

rng = random.Random()


def Roll_Three_Dice():
    a = rng.randint(1, 6)
    b = rng.randint(1, 6)
    c = rng.randint(1, 6)
    return a, b, c


def Classify(a, b, c):
    """Returns (chips it is worth, tie breaker, name)."""
    faces = {a, b, c}
    if faces == {4, 5, 6}:
        return 4, 0, "Zanzibar"
    if a == b == c:
        return 3, -a, "Three of a kind"
    if faces == {1, 2, 3}:
        return 2, 0, "Small straight"
    total = 0
    for die in (a, b, c):
        total += 100 if die == 1 else 60 if die == 6 else die
    return 1, total, "Total " + str(total)


def Get_High_Score(player, limit):
    print("*", player["name"], "*")
    for n in range(1, limit + 1):
        a, b, c = Roll_Three_Dice()
        player["hand"] = Classify(a, b, c)
        print("  Die 1:", a, " Die 2:", b, " Die 3:", c, " ->", player["hand"][2])
        if n == limit:
            break
        if player["robot"]:
            if player["hand"][0] > 1:
                break
        else:
            key = ""
            while key not in ("R", "H"):
                key = input("  (R)eroll or (H)old: ").upper()
            if key == "H":
                break
    return n


def Transfer_Chips(players, loser, amount):
    pot = 0
    for p in players:
        if p is not loser:
            share = min(p["chips"], amount)
            p["chips"] -= share
            pot += share
    loser["chips"] += pot
    print(loser["name"], "had the weakest hand and picks up", pot, "chips")


def Determine_Round_Winner(players):
    best = loser = players[0]
    for p in players:
        if p["hand"] > best["hand"]:
            best = p
        if p["hand"] <= loser["hand"]:
            loser = p
    print(best["name"], "had the strongest hand")
    Transfer_Chips(players, loser, best["hand"][0])
    return [p["name"] for p in players if p["chips"] == 0]


def main():
    robots = ""
    while robots not in ("1", "2", "3", "4", "5"):
        robots = input("Number of robot opponents (1-5): ")
    players = [{"name": "Human", "robot": False, "chips": 20}]
    for i in range(int(robots)):
        players.append({"name": "Robot-" + "ABCDE"[i], "robot": True, "chips": 20})
    winners = []
    while not winners:
        limit = Get_High_Score(players[0], 3)
        for p in players[1:]:
            Get_High_Score(p, limit)
        winners = Determine_Round_Winner(players)
        print("Standings")
        for place, p in enumerate(sorted(players, key=lambda q: q["chips"]), 1):
            print(f"  {place}. {p['name']} with {p['chips']}")
    print("WINNER(S):", ", ".join(winners))


main()
