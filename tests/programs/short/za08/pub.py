import random
from collections import Counter

GLYPH = " ⚀⚁⚂⚃⚄⚅"
TAUNTS = ["Sacre bleu!", "Watch and learn.", "Another drink, please!", "Luck is with me."]


def Roll_Three_Dice(kept=()):
    dice = list(kept)
    while len(dice) < 3:
        dice.append(random.randint(1, 6))
    return dice


def rank(dice):
    text = "".join(str(d) for d in sorted(dice))
    if text == "456":
        return 3, 0
    if text == text[0] * 3:
        return 2, dice[0]
    if text == "123":
        return 1, 0
    return 0, sum(100 if d == 1 else 60 if d == 6 else d for d in dice)


def ask_keep(dice):
    while True:
        answer = input("Which numbers do you keep? (e.g. 1 6, blank for none) ")
        kept = [int(ch) for ch in answer if ch.isdigit()]
        if len(kept) < 3 and not Counter(kept) - Counter(dice):
            return kept
        print("Keep at most two of the dice you have.")


def Get_High_Score(player, limit):
    kept = []
    throws = 0
    if player["cpu"]:
        print(f'{player["name"]} says "{random.choice(TAUNTS)}"')
    while True:
        dice = Roll_Three_Dice(kept)
        throws += 1
        shown = "  ".join(f"{GLYPH[d]} {d}" for d in dice)
        print(f'{player["name"]} threw {shown}')
        if throws == limit:
            break
        if player["cpu"]:
            if rank(dice)[0] > 0:
                break
        elif input("Throw again? [y/N] ").strip().lower() == "y":
            kept = ask_keep(dice)
        else:
            break
    player["hand"] = rank(dice)
    return throws


def Transfer_Chips(table, loser, price):
    for player in table:
        if player is loser:
            continue
        for _ in range(price):
            if player["chips"] > 0:
                player["chips"] -= 1
                loser["chips"] += 1


def Determine_Round_Winner(table):
    best = max(table, key=lambda p: p["hand"])
    loser = min(table, key=lambda p: p["hand"])
    price = best["hand"][0] + 1
    print(f'{best["name"]} had the top hand, so everyone pays {loser["name"]} {price}.')
    Transfer_Chips(table, loser, price)
    finished = [p for p in table if p["chips"] == 0]
    if finished:
        return best, max(finished, key=lambda p: p["hand"])
    return best, None


def main():
    me = input("Bonsoir! What do they call you? ").strip() or "Stranger"
    seats = [{"name": n, "chips": 20, "cpu": i > 0} for i, n in enumerate([me, "Pierre", "Amelie"])]
    table = seats[:]
    winner = None
    while not winner:
        print()
        limit = Get_High_Score(table[0], 3)
        for player in table[1:]:
            Get_High_Score(player, limit)
        best, winner = Determine_Round_Winner(table)
        print("Now " + ", ".join(f'{p["name"]} has {p["chips"]}' for p in seats) + ".")
        while table[0] is not best:
            table.append(table.pop(0))
    print(f'\n{winner["name"]} has no chips left and wins. Au revoir!')


main()
