"""
Zanzibar
Intro to Programming, homework 6
You can hold dice between throws like in Yahtzee.
"""
import random

VALUES = {1: 100, 2: 2, 3: 3, 4: 4, 5: 5, 6: 60}
TIER_NAMES = ["", "points", "a run of 1 2 3", "a triple", "ZANZIBAR"]


def Roll_Three_Dice(old, held):
    new = []
    for i in range(3):
        if i + 1 in held:
            new.append(old[i])
        else:
            new.append(random.randrange(1, 7))
    return new


def rate(dice):
    # first number is the tier, second is for breaking ties in the tier
    if set(dice) == {4, 5, 6}:
        return (4, 0)
    if len(set(dice)) == 1:
        return (3, 7 - dice[0])
    if set(dice) == {1, 2, 3}:
        return (2, 0)
    return (1, VALUES[dice[0]] + VALUES[dice[1]] + VALUES[dice[2]])


def words(rating):
    if rating[0] == 1:
        return f"{rating[1]} points"
    return TIER_NAMES[rating[0]]


def ask_held():
    while True:
        text = input("   Positions to hold (like 1 3), or Enter for none: ")
        parts = text.replace(",", " ").split()
        ok = True
        for p in parts:
            if p not in ["1", "2", "3"]:
                ok = False
        if ok:
            return [int(p) for p in parts]
        print("   Only 1, 2 and 3 please.")


def Get_High_Score(player, throws):
    print(f"\n{player['name']} picks up the dice ({throws} throw(s) max)")
    dice = [0, 0, 0]
    held = []
    for n in range(1, throws + 1):
        dice = Roll_Three_Dice(dice, held)
        print(f"   Throw {n}: {dice[0]} {dice[1]} {dice[2]}  => {words(rate(dice))}")
        if n == throws:
            break
        answer = ""
        while answer not in ["y", "n"]:
            answer = input("   Happy with that? [y/n] ").strip().lower()
        if answer == "y":
            break
        held = ask_held()
    player["hand"] = rate(dice)
    return n


def Transfer_Chips(players, loser, amount):
    for p in players:
        if p is not loser:
            paid = min(amount, p["chips"])
            p["chips"] -= paid
            loser["chips"] += paid
            print(f"{p['name']} pays {paid} to {loser['name']}")


def Determine_Round_Winner(order):
    top = order[0]
    bottom = order[0]
    for p in order[1:]:
        if p["hand"] > top["hand"]:
            top = p
        if p["hand"] <= bottom["hand"]:
            bottom = p
    print(f"\nRound goes to {top['name']} with {words(top['hand'])}.")
    Transfer_Chips(order, bottom, top["hand"][0])
    finished = [p["name"] for p in order if p["chips"] == 0]
    return top, finished


def show_rules():
    print("""
Lose all 20 of your chips before anybody else does.
The starter throws up to 3 times and the others get as many throws as the starter took.
Your last throw is the one that counts. The worst hand collects from everybody.
Whoever had the best hand starts next time.
""")


def play():
    num = ""
    while not num.isdigit() or int(num) < 2:
        num = input("Number of players (at least 2): ")
    players = []
    for i in range(int(num)):
        name = input(f"Name of player {i + 1}: ").strip()
        if name == "":
            name = f"Player {i + 1}"
        players.append({"seat": i, "name": name, "chips": 20, "hand": None})

    start = 0
    finished = []
    while len(finished) == 0:
        order = players[start:] + players[:start]
        limit = Get_High_Score(order[0], 3)
        for p in order[1:]:
            Get_High_Score(p, limit)
        top, finished = Determine_Round_Winner(order)
        start = top["seat"]
        print("+" + "-" * 22 + "+")
        for p in players:
            print(f"| {p['name']:<12}{p['chips']:>3} chips|")
        print("+" + "-" * 22 + "+")
    print("Winner of the game:", " and ".join(finished))


def main():
    while True:
        print("\nZANZIBAR")
        print("1) New game")
        print("2) How to play")
        print("3) Quit")
        pick = input("> ").strip()
        if pick == "1":
            play()
        elif pick == "2":
            show_rules()
        elif pick == "3":
            break
        else:
            print("Pick 1, 2 or 3")


if __name__ == "__main__":
    main()
