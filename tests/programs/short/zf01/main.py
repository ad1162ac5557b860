import random


def Roll_Three_Dice():
    return [random.randint(1, 6) for i in range(3)]


def score(dice):
    d = sorted(dice)
    if d == [4, 5, 6]:
        return 3000
    if d[0] == d[2]:
        return 2007 - d[0]
    if d == [1, 2, 3]:
        return 1000
    return sum(100 if x == 1 else 60 if x == 6 else x for x in d)


def Get_High_Score(p, limit):
    best = 0
    for n in range(1, limit + 1):
        dice = Roll_Three_Dice()
        print("Player", p + 1, "rolled", dice)
        best = max(best, score(dice))
        if n < limit and input("Roll again? (y/n) ").lower() != "y":
            break
    return best, n


def Transfer_Chips(chips, loser, amount):
    for i in range(len(chips)):
        if i != loser:
            pay = min(amount, chips[i])
            chips[i] -= pay
            chips[loser] += pay


def Determine_Round_Winner(chips, scores):
    top = max(scores)
    loser = scores.index(min(scores))
    print("Player", scores.index(top) + 1, "wins the round, Player", loser + 1, "loses")
    Transfer_Chips(chips, loser, top // 1000 + 1)
    for i in range(len(chips)):
        print("Player", i + 1, "chips:", chips[i])
    for i in range(len(chips)):
        if chips[i] == 0:
            print("Player", i + 1, "wins the game!")
    return 0 in chips


count = 0
while count < 2:
    count = int(input("How many players? "))
chips = [20] * count
over = False
while not over:
    first, limit = Get_High_Score(0, 3)
    scores = [first]
    for p in range(1, count):
        scores.append(Get_High_Score(p, limit)[0])
    over = Determine_Round_Winner(chips, scores)
