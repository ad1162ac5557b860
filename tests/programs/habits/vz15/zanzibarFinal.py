import random

p1 = 20
p2 = 20
DEBUG = True

def Roll_Three_Dice():
    roll = []
    for i in range(0, 3):
        roll.append(random.randint(1, 6))
    return roll

def getScore(roll):
    low = min(roll)
    high = max(roll)
    mid = sum(roll) - low - high
    if low == 4 and mid == 5 and high == 6:
        return 100000
    elif low == high:
        return 10000 - low
    elif low == 1 and mid == 2 and high == 3:
        return 5000
    else:
        t = 0
        for i in range(0, 3):
            if roll[i] == 1:
                t += 100
            elif roll[i] == 6:
                t += 60
            else:
                t += roll[i]
        return t

def Get_High_Score(p, n):
    best = -1
    k = 0
    while k < n:
        roll = Roll_Three_Dice()
        k += 1
        print(f"Player {p} rolled {roll[0]}, {roll[1]} and {roll[2]}")
        if getScore(roll) > best:
            best = getScore(roll)
        if DEBUG:
            print("debug best =", best, "k =", k)
        if k != n:
            a = input(f"Player {p}, do you want to stop here? (y/n): ")
            if a == "y" or a == "Y":
                break
    return [best, k]

def Transfer_Chips(w, score):
    global p1, p2
    x = 1
    if score >= 5000:
        x = 2
    if score > 9000:
        x = 3
    if score == 100000:
        x = 4
    if w == 1:
        p1 -= x
        p2 += x
    else:
        p2 -= x
        p1 += x
    print(f"Player {w} wins the round and gives away {x}")

def Determine_Round_Winner(a, b):
    if a == b:
        print("TIE! Round is played over.")
        return 0
    if a > b:
        Transfer_Chips(1, a)
    else:
        Transfer_Chips(2, b)
    if p1 <= 0:
        return 1
    if p2 <= 0:
        return 2
    return 0

first = random.randint(1, 2)
print(f"Coin flip... Player {first} goes first this game.")
champ = 0
while champ == 0:
    print(f"\nPlayer 1 has {p1} chips. Player 2 has {p2} chips.")
    if first == 1:
        r1 = Get_High_Score(1, 3)
        r2 = Get_High_Score(2, r1[1])
    else:
        r2 = Get_High_Score(2, 3)
        r1 = Get_High_Score(1, r2[1])
    champ = Determine_Round_Winner(r1[0], r2[0])
print(f"\nPlayer {champ} got rid of every chip and wins the game!")
