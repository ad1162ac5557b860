import secrets

COST = {"points": 1, "one-two-three": 2, "three of a kind": 3, "zanzibar": 4}


def Roll_Three_Dice():
    return [secrets.randbelow(6) + 1 for _ in range(3)]


def judge(dice):
    ordered = tuple(sorted(dice))
    if ordered == (4, 5, 6):
        return 900, "zanzibar"
    if min(dice) == max(dice):
        return 800 - dice[0], "three of a kind"
    if ordered == (1, 2, 3):
        return 700, "one-two-three"
    small = sum(d for d in dice if 2 <= d <= 5)
    return small + 100 * dice.count(1) + 60 * dice.count(6), "points"


def Get_High_Score(name, limit):
    used = 0
    while used < limit:
        used += 1
        dice = Roll_Three_Dice()
        score, kind = judge(dice)
        what = f"{score} points" if kind == "points" else kind
        print(f"{name} |{dice[0]}|{dice[1]}|{dice[2]}| {what}")
        if used < limit:
            if input("Type stop to settle for it, or just Enter: ").strip().lower() == "stop":
                break
    return (score, kind), used


def Transfer_Chips(chips, loser, each):
    payments = [0 if i == loser else min(each, n) for i, n in enumerate(chips)]
    for i, paid in enumerate(payments):
        chips[i] -= paid
    chips[loser] += sum(payments)
    return sum(payments)


def Determine_Round_Winner(names, chips, results):
    best = results.index(max(results))
    loser = 0
    for i in range(len(results)):
        if results[i] <= results[loser]:
            loser = i
    got = Transfer_Chips(chips, loser, COST[results[best][1]])
    print(f"{names[best]} rolled highest. Poor {names[loser]} receives {got} in all.")
    return [n for n, c in zip(names, chips) if c == 0]


def get_names():
    while True:
        names = input("Enter everyone's name, separated by spaces: ").split()
        if len(names) >= 2:
            return names
        print("It takes at least two.")


def main():
    names = get_names()
    chips = [20 for _ in names]
    winners = []
    while not winners:
        print()
        result, limit = Get_High_Score(names[0], 3)
        results = [result]
        for name in names[1:]:
            results.append(Get_High_Score(name, limit)[0])
        winners = Determine_Round_Winner(names, chips, results)
        print(" ".join(f"{n}({c})" for n, c in zip(names, chips)))
    for name in winners:
        print(f"Congratulations {name}, your chips are all gone!")


main()
