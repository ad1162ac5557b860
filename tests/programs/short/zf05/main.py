import random

def Roll_Three_Dice(kept):
    dice = list(kept)
    while len(dice) < 3:
        dice.append(random.randint(1, 6))
    return dice

def worth(d):
    return {1: 100, 6: 60}.get(d, d)

def rank(dice):
    if sorted(dice) == [4, 5, 6]:
        return [4, 0]
    if len(set(dice)) == 1:
        return [3, worth(dice[0])]
    if sorted(dice) == [1, 2, 3]:
        return [2, 0]
    return [1, sum(map(worth, dice))]

def Get_High_Score(p, most):
    kept = []
    for r in range(1, most + 1):
        dice = Roll_Three_Dice(kept)
        print("Player %d, roll %d of %d: %d, %d, %d" % (p + 1, r, most, *dice))
        if r == most or input("Reroll? Y/N: ").upper() != "Y":
            break
        spots = input("Positions to hold (like 1 3), blank for none: ")
        kept = [dice[i] for i in range(3) if str(i + 1) in spots]
    return rank(dice), r

def Transfer_Chips(loser, each):
    for p in range(n):
        if p != loser:
            paid = min(each, piles[p])
            piles[p] -= paid
            piles[loser] += paid
            print("Player %d gives %d to Player %d" % (p + 1, paid, loser + 1))

def Determine_Round_Winner(results):
    high = low = results[0]
    for r in results:
        if r[0] > high[0]:
            high = r
        if r[0] <= low[0]:
            low = r
    print("Player %d had the top hand." % (high[1] + 1))
    Transfer_Chips(low[1], high[0][0])
    print("PLAYER   CHIPS")
    for p in range(n):
        print("%-8d %d" % (p + 1, piles[p]))
    if 0 in piles:
        print("Player %d has no chips left and is the winner!" % (piles.index(0) + 1))
    return low[1]

n = max(2, int(input("Players: ")))
piles = [20] * n
start = 0
while 0 not in piles:
    hand, most = Get_High_Score(start, 3)
    results = [(hand, start)]
    for k in range(1, n):
        p = (start + k) % n
        results.append((Get_High_Score(p, most)[0], p))
    start = Determine_Round_Winner(results)
