import itertools
import random

OUTCOMES = list(itertools.product(range(1, 7), repeat=3))
names = ["Earth", "Mars", "Venus", "Saturn"]
chips = [20, 20, 20, 20]


def Roll_Three_Dice():
    return random.choice(OUTCOMES)


def worth(dice):
    pts = sum((100, 2, 3, 4, 5, 60)[d - 1] for d in dice)
    if sorted(dice) == [4, 5, 6]:
        return 4, pts
    if dice[0] == dice[1] == dice[2]:
        return 3, pts
    if sorted(dice) == [1, 2, 3]:
        return 2, pts
    return 1, pts


def show_chips():
    print("\t".join(names))
    print("\t".join(str(c) for c in chips))


def human_stops():
    while True:
        command = input("zanzibar (r=roll, s=stick, c=chips)$ ").strip()
        if command == "c":
            show_chips()
        elif command in ("r", "s"):
            return command == "s"
        else:
            print("unknown command")


def Get_High_Score(p, limit):
    for n in range(1, limit + 1):
        dice = Roll_Three_Dice()
        hand = worth(dice)
        tag = (f"{hand[1]} pts", "sequence", "triplet", "zanzibar")[hand[0] - 1]
        print("%s {%d, %d, %d} %s" % (names[p], *dice, tag))
        if n == limit or (human_stops() if p == 0 else hand[0] > 1):
            return hand, n


def Transfer_Chips(payers, loser, amount):
    for p in payers:
        moved = min(amount, chips[p])
        chips[p] -= moved
        chips[loser] += moved
        print(f"{names[p]} sends {moved} to {names[loser]}")


def Determine_Round_Winner(results):
    ranking = sorted(results, key=results.get, reverse=True)
    print("Order of finish:", " > ".join(names[p] for p in ranking))
    Transfer_Chips(ranking[:-1], ranking[-1], results[ranking[0]][0])
    return [names[p] for p in range(4) if chips[p] == 0]


def main():
    print("You play for Earth.")
    show_chips()
    for start in itertools.cycle(range(4)):
        print()
        results = {}
        results[start], limit = Get_High_Score(start, 3)
        for k in (1, 2, 3):
            p = (start + k) % 4
            results[p] = Get_High_Score(p, limit)[0]
        winners = Determine_Round_Winner(results)
        show_chips()
        if winners:
            print("!!! " + " + ".join(winners) + " conquered Zanzibar !!!")
            break


main()
