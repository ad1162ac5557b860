"""Simulation of Zanzibar. Players stop when they hit a combination."""
import random

COMBOS = ["123", "666", "555", "444", "333", "222", "111", "456"]
VALUE = [0, 100, 2, 3, 4, 5, 60]


def Roll_Three_Dice():
    return random.choices(range(1, 7), k=3)


def Get_High_Score(player, tries):
    results = []
    for t in range(tries):
        dice = Roll_Three_Dice()
        key = "".join(map(str, sorted(dice)))
        print(f"P{player + 1} roll #{t + 1}:", "-".join(map(str, dice)))
        if key in COMBOS:
            results.append(301 + COMBOS.index(key))
            break
        results.append(sum(VALUE[d] for d in dice))
    return max(results), len(results)


def Transfer_Chips(chips, low, best):
    if best == 308:
        stake = 4
    elif best > 301:
        stake = 3
    elif best == 301:
        stake = 2
    else:
        stake = 1
    for p in range(len(chips)):
        if p != low:
            chips[p] = max(0, chips[p] - stake)
            chips[low] += stake
    print(f"P{low + 1} is lowest and collects {stake} from each player")


def Determine_Round_Winner(chips, scores):
    best = max(scores)
    print(f"Round goes to P{scores.index(best) + 1}")
    Transfer_Chips(chips, scores.index(min(scores)), best)
    print("Chips:", chips)
    return chips.index(0) if 0 in chips else -1


def main():
    n = 0
    while n < 2:
        n = int(input("Enter the number of players: "))
    chips = [20] * n
    rnd, champ = 0, -1
    while champ < 0:
        print(f"\n##### ROUND {rnd + 1} #####")
        scores, tries = [0] * n, 3
        for k in range(n):
            p = (rnd + k) % n
            scores[p], took = Get_High_Score(p, tries)
            if k == 0:
                tries = took
        champ = Determine_Round_Winner(chips, scores)
        rnd += 1
    print(f"P{champ + 1} won the game after {rnd} rounds")


main()
