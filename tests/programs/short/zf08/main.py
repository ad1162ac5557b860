import random

PAYOUT = {"points": 1, "run": 2, "triple": 3, "zanzibar": 4}
ORDER = ["points", "run", "triple", "zanzibar"]

def Roll_Three_Dice():
    return [int(random.random() * 6) + 1 for _ in range(3)]

def classify(roll):
    s = sorted(roll)
    if s == [4, 5, 6]:
        return "zanzibar", 0
    if s[0] == s[2]:
        return "triple", 7 - s[0]
    if s == [1, 2, 3]:
        return "run", 0
    return "points", sum({1: 100, 6: 60}.get(d, d) for d in s)

def strength(roll):
    kind, value = classify(roll)
    return ORDER.index(kind), value

def Get_High_Score(player, limit):
    print("--", player["name"], "--")
    rolls = []
    while len(rolls) < limit:
        rolls.append(Roll_Three_Dice())
        print("You rolled:", *rolls[-1])
        if len(rolls) < limit and input("Stop here? [y/N] ").lower() == "y":
            break
    player["best"] = max(rolls, key=strength)
    print("Best roll:", player["best"], classify(player["best"])[0])
    return len(rolls)

def Transfer_Chips(players, loser, amount):
    for p in players:
        if p is not loser:
            p["chips"] = max(p["chips"] - amount, 0)
            loser["chips"] += amount

def Determine_Round_Winner(players):
    top = max(players, key=lambda p: strength(p["best"]))
    low = min(players, key=lambda p: strength(p["best"]))
    amount = PAYOUT[classify(top["best"])[0]]
    print(top["name"], "takes the round;", low["name"], "gets", amount, "from each.")
    Transfer_Chips(players, low, amount)
    print("Standings:", ", ".join("{name} ({chips})".format(**p) for p in players))
    return [p["name"] for p in players if p["chips"] == 0]

while True:
    text = input("How many people are playing? ")
    if not text.isdigit() or int(text) < 2:
        print("Need at least two.")
        continue
    players = [{"name": "Player " + str(i + 1), "chips": 20} for i in range(int(text))]
    winners = []
    while not winners:
        limit = Get_High_Score(players[0], 3)
        for p in players[1:]:
            Get_High_Score(p, limit)
        winners = Determine_Round_Winner(players)
        players.append(players.pop(0))
    print(" and ".join(winners), "won the game.")
    if input("Play again? ").lower() not in ("y", "yes"):
        break
