import random

ANIMALS = ["Lion", "Zebra", "Hippo", "Rhino", "Gecko"]
PAYOUT = {"points": 1, "sequence": 2, "triple": 3, "zanzibar": 4}
RANK = ["points", "sequence", "triple", "zanzibar"]


def Roll_Three_Dice():
    # there are 216 ways for three dice to land
    n = random.randrange(216)
    return (n // 36 + 1, n // 6 % 6 + 1, n % 6 + 1)


def hand_value(dice):
    total = sum({1: 100, 6: 60}.get(d, d) for d in dice)
    low, mid, high = sorted(dice)
    if (low, mid, high) == (4, 5, 6):
        kind = "zanzibar"
    elif low == high:
        kind = "triple"
    elif (low, mid, high) == (1, 2, 3):
        kind = "sequence"
    else:
        kind = "points"
    return RANK.index(kind), total


def Get_High_Score(name, limit):
    throws = []
    for _ in range(limit):
        throws.append(Roll_Three_Dice())
        if hand_value(throws[-1])[0] > 0:
            break
    best = max(hand_value(t) for t in throws)
    result = RANK[best[0]] if best[0] else f"{best[1]} points"
    print(name.ljust(6), " then ".join(str(t) for t in throws), "=>", result)
    return best, len(throws)


def Transfer_Chips(piles, loser, amount):
    for name in piles:
        if name != loser:
            piles[name] = max(piles[name] - amount, 0)
            piles[loser] += amount


def Determine_Round_Winner(piles, hands):
    best = max(hands, key=hands.get)
    loser = min(ANIMALS, key=hands.get)
    amount = PAYOUT[RANK[hands[best][0]]]
    print(f"{best} takes the round; {loser} is handed {amount} by each of the others.")
    Transfer_Chips(piles, loser, amount)
    return [name for name in ANIMALS if piles[name] == 0]


def chart(piles):
    for name in ANIMALS:
        print(f"{name:6}{piles[name]:3} {'o' * piles[name]}")


def main():
    piles = {name: 20 for name in ANIMALS}
    order = ANIMALS[:]
    finished = []
    chart(piles)
    while not finished:
        input("Press Enter for the next round...")
        hands = {}
        hands[order[0]], limit = Get_High_Score(order[0], 3)
        for name in order[1:]:
            hands[name] = Get_High_Score(name, limit)[0]
        finished = Determine_Round_Winner(piles, hands)
        chart(piles)
        order.append(order.pop(0))
    print("The crown goes to", " & ".join(finished))


main()
