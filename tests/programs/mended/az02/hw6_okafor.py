"""
Homework 6: Zanzibar dice game
Author: (model-written)
"""
from random import randint

MAX_ROLLS = 3
VALUES = {1: 100, 2: 2, 3: 3, 4: 4, 5: 5, 6: 60}
PAYOUT = {"points": 1, "straight": 2, "triple": 3, "zanzibar": 4}


def Roll_Three_Dice():
    """Return a list of three dice."""
    return [randint(1, 6) for _ in range(3)]


def evaluate(dice):
    """Return a dictionary describing the hand."""
    s = sorted(dice)
    if s == [4, 5, 6]:
        return {"kind": "zanzibar", "value": 900}
    if s[0] == s[2]:
        return {"kind": "triple", "value": 800 - s[0]}
    if s == [1, 2, 3]:
        return {"kind": "straight", "value": 700}
    return {"kind": "points", "value": sum(VALUES[d] for d in s)}


def label(hand):
    if hand["kind"] == "points":
        return f"{hand['value']} pts"
    return hand["kind"].upper()


def Get_High_Score(player):
    """Let one player roll and remember the best hand."""
    best = None
    print(f"\n>> {player['name']}")
    for n in range(1, MAX_ROLLS + 1):
        dice = Roll_Three_Dice()
        hand = evaluate(dice)
        print(f"   Roll {n}: {dice} -> {label(hand)}")
        if best is None or hand["value"] > best["value"]:
            best = hand
        if n < MAX_ROLLS:
            choice = input("   (r)oll or (s)tay? ").strip().lower()
            if choice.startswith("s"):
                break
    print(f"   Best hand: {label(best)}")
    player["hand"] = best


def Transfer_Chips(players, loser, amount):
    """Everybody pays the loser."""
    for p in players:
        if p is not loser:
            paid = min(amount, p["chips"])
            p["chips"] -= paid
            loser["chips"] += paid
            print(f"{p['name']} gives {paid} to {loser['name']}")


def Determine_Round_Winner(players):
    """Settle the round, return names of anyone who is out of chips."""
    top = max(players, key=lambda p: p["hand"]["value"])
    bottom = min(players, key=lambda p: p["hand"]["value"])
    print()
    if top["hand"]["value"] == bottom["hand"]["value"]:
        print("Everyone tied!")
    else:
        print(f"Highest: {top['name']}   Lowest: {bottom['name']}")
        Transfer_Chips(players, bottom, PAYOUT[top["hand"]["kind"]])
    return [p["name"] for p in players if p["chips"] == 0]


def ask_count():
    while True:
        try:
            n = int(input("How many players? "))
            if n >= 2:
                return n
            print("You need at least 2.")
        except ValueError:
            print("That is not a number.")


def main():
    print("=" * 30)
    print("ZANZIBAR".center(30))
    print("=" * 30)
    players = [{"name": f"Player {i + 1}", "chips": 20} for i in range(ask_count())]
    winners = []
    round_no = 0
    while not winners:
        round_no += 1
        print(f"\n------ Round {round_no} ------")
        for p in players:
            Get_High_Score(p)
        winners = Determine_Round_Winner(players)
        print("Chips:", {p["name"]: p["chips"] for p in players})
    print("\nGAME OVER. Winner:", " and ".join(winners))


if __name__ == "__main__":
    main()
