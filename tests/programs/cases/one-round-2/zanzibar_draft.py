from random import randint


def Roll_Three_Dice():
    """Three random dice in a list."""
    return [randint(1, 6) for die in "abc"]


def classify(dice):
    """Return the level of a hand, a tie breaker and a description."""
    ordered = sorted(dice)
    if ordered == [4, 5, 6]:
        return 4, 0, "Zanzibar"
    if ordered[0] == ordered[-1]:
        return 3, 10 - ordered[0], "three of a kind"
    if ordered == [1, 2, 3]:
        return 2, 0, "a low run"
    points = sum({1: 100, 6: 60}.get(d, d) for d in dice)
    return 1, points, f"{points} points"


def Get_High_Score(player, turns):
    """Roll for a player and remember the best hand."""
    player["best"] = (0, 0, "")
    for turn in range(1, turns + 1):
        dice = Roll_Three_Dice()
        print(f"{player['name']} rolled {dice}: {classify(dice)[2]}")
        player["best"] = max(player["best"], classify(dice))
        if turn < turns and input("Keep rolling? (Y/N) ").upper() != "Y":
            break
    return turn


def Transfer_Chips(better, worse):
    """The worse hand is given chips."""
    better["chips"] -= better["best"][0]
    worse["chips"] += better["best"][0]


def Determine_Round_Winner(one, two):
    """Compare the hands and settle up."""
    if one["best"] == two["best"]:
        print("The hands are tied.")
        return
    worse, better = sorted([one, two], key=lambda p: p["best"])
    print(better["name"], "has the better hand.")
    Transfer_Chips(better, worse)


def main():
    one = {"name": "Player One", "chips": 20}
    two = {"name": "Player Two", "chips": 20}
    print("Welcome to Zanzibar. You each have 20 chips.")
    turns = Get_High_Score(one, 3)
    Get_High_Score(two, turns)
    Determine_Round_Winner(one, two)
    for player in (one, two):
        print(f"{player['name']} now has {player['chips']} chips.")
    print("Thanks for playing.")


main()
