import random


def Roll_Three_Dice():
    return [random.randrange(1, 7) for _ in range(3)]


def rate(dice):
    d = sorted(dice)
    if d == [4, 5, 6]:
        return (4, 0)
    if d[0] == d[2]:
        return (3, 7 - d[0])
    if d == [1, 2, 3]:
        return (2, 0)
    total = 0
    for x in d:
        if x == 1:
            total += 100
        elif x == 6:
            total += 60
        else:
            total += x
    return (1, total)


def describe(score):
    if score[0] == 1:
        return str(score[1]) + " points"
    return ["a low straight", "three of a kind", "ZANZIBAR"][score[0] - 2]


def Get_High_Score(name, limit):
    for used in range(1, limit + 1):
        dice = Roll_Three_Dice()
        score = rate(dice)
        print(f"{name} throws [{dice[0]}] [{dice[1]}] [{dice[2]}] - {describe(score)}")
        if used == limit or input("Keep this hand? (y/n) ").lower().startswith("y"):
            break
    return score, used


def Transfer_Chips(chips, loser, amount):
    for i in range(len(chips)):
        if i != loser:
            paid = min(amount, chips[i])
            chips[i] -= paid
            chips[loser] += paid


def Determine_Round_Winner(names, chips, order, scores):
    top = max(order, key=scores.get)
    low = min(reversed(order), key=scores.get)
    amount = {1: 1, 2: 2, 3: 3, 4: 4}[scores[top][0]]
    print(f"Best hand: {names[top]}. Worst hand: {names[low]}, who gets {amount} from everyone.")
    Transfer_Chips(chips, low, amount)
    return top, [names[i] for i in order if chips[i] == 0]


def main():
    count = ""
    while not count.isdigit() or int(count) < 2:
        count = input("How many are playing (2 or more)? ")
    count = int(count)
    names = [input(f"Name for seat {i + 1}: ") or f"Seat {i + 1}" for i in range(count)]
    chips = [20] * count
    lead = 0
    winners = []
    while not winners:
        print()
        order = [(lead + i) % count for i in range(count)]
        scores = {}
        scores[lead], limit = Get_High_Score(names[lead], 3)
        for p in order[1:]:
            scores[p], _ = Get_High_Score(names[p], limit)
        lead, winners = Determine_Round_Winner(names, chips, order, scores)
        for name, pile in zip(names, chips):
            print(f"{name:.<16}{pile:.>4}")
    print("Out of chips and victorious:", " and ".join(winners))


main()
