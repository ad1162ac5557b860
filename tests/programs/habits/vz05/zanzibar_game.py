"""
Zanzibar - pass the keyboard version
You can hold dice between rolls like in Yahtzee.
"""
import random

RULES = """
Get rid of all 20 chips to win.
Best to worst: 4-5-6, triples (1s are best), 1-2-3, points.
1 = 100, 6 = 60, other dice are face value.
Lowest hand takes chips from everybody.
"""


def Roll_Three_Dice(dice, held):
    new = []
    for i in range(3):
        if str(i + 1) in held:
            new.append(dice[i])
        else:
            new.append(random.randint(1, 6))
    return new


def rate(dice):
    if set(dice) == {4, 5, 6}:
        return [4, 0, "Zanzibar!"]
    if len(set(dice)) == 1:
        return [3, -dice[0], "three of a kind"]
    if set(dice) == {1, 2, 3}:
        return [2, 0, "one-two-three"]
    p = sum(dice) + 99 * dice.count(1) + 54 * dice.count(6)
    return [1, p, "%d points" % p]


def Get_High_Score(player, most):
    print("\n" + player["name"] + "'s turn (up to", most, "rolls)")
    dice = [0, 0, 0]
    held = ""
    n = 0
    while n < most:
        dice = Roll_Three_Dice(dice, held)
        n += 1
        print("  Dice:", dice[0], dice[1], dice[2], " =>", rate(dice)[2])
        if n < most:
            ans = ""
            while ans not in ("y", "n"):
                ans = input("  Roll again? [y/n] ").strip().lower()
            if ans == "n":
                break
            held = input("  Positions to hold (1, 2, 3), or Enter for none: ")
    player["hand"] = rate(dice)
    return n


def Transfer_Chips(players, loser, each):
    for p in players:
        if p is not loser:
            paid = min(each, p["chips"])
            p["chips"] -= paid
            loser["chips"] += paid
            print(p["name"], "gives", paid, "to", loser["name"])


def Determine_Round_Winner(players):
    top = players[0]
    bottom = players[0]
    for p in players:
        if p["hand"] > top["hand"]:
            top = p
        if p["hand"] <= bottom["hand"]:
            bottom = p
    print("\n" + top["name"], "had the best hand:", top["hand"][2])
    Transfer_Chips(players, bottom, top["hand"][0])
    return [p["name"] for p in players if p["chips"] == 0]


def main():
    if input("Do you want to see the rules? [y/n] ").lower() == "y":
        print(RULES)
    count = 0
    while count < 2:
        try:
            count = int(input("How many people are playing? "))
        except ValueError:
            print("Numbers only please")
    players = []
    for i in range(count):
        name = input("Name of player " + str(i + 1) + ": ")
        if name == "":
            name = "Player " + str(i + 1)
        players.append({"name": name, "chips": 20, "hand": None})
    winners = []
    while len(winners) == 0:
        most = Get_High_Score(players[0], 3)
        for p in players[1:]:
            Get_High_Score(p, most)
        winners = Determine_Round_Winner(players)
        print("\nCHIPS")
        for p in players:
            print(" ", p["name"].ljust(12), p["chips"])
    print("\nGame over! Winner:", " and ".join(winners))


if __name__ == "__main__":
    main()
