# zanzibar homework
import random

def Roll_Three_Dice():
    dice = [0, 0, 0]
    for i in range(3):
        dice[i] = random.randint(1, 6)
    return dice

def Get_High_Score(i, most):
    top = 0
    n = 0
    stop = False
    while not stop:
        dice = Roll_Three_Dice()
        n = n + 1
        print("Player", i + 1, "got", dice)
        dice.sort()
        if dice == [4, 5, 6]:
            pts = 777
        elif dice[0] == dice[1] and dice[1] == dice[2]:
            pts = 607 - dice[0]
        elif dice == [1, 2, 3]:
            pts = 555
        else:
            pts = 0
            for d in dice:
                if d == 1:
                    pts = pts + 100
                elif d == 6:
                    pts = pts + 60
                else:
                    pts = pts + d
        if pts > top:
            top = pts
        if n >= most:
            stop = True
        elif input("again? y or n: ") == "n":
            stop = True
    return top, n

def Determine_Round_Winner(scores):
    winner = scores.index(max(scores))
    loser = scores.index(min(scores))
    if winner == loser:
        print("all tied")
        return
    if scores[winner] == 777:
        amt = 4
    elif scores[winner] > 600:
        amt = 3
    elif scores[winner] == 555:
        amt = 2
    else:
        amt = 1
    print("Player", winner + 1, "is highest and Player", loser + 1, "is lowest")
    # transfer chips
    chips[winner] = chips[winner] - amt
    chips[loser] = chips[loser] + amt

players = int(input("how many players (2 or more): "))
chips = []
for i in range(players):
    chips.append(20)

while min(chips) > 0:
    scores = []
    most = 3
    for i in range(players):
        top, n = Get_High_Score(i, most)
        scores.append(top)
        if i == 0:
            most = n
    print("scores", scores)
    Determine_Round_Winner(scores)
    for i in range(players):
        print("Player", i + 1, "chips:", chips[i])
    print()

print("Player", chips.index(min(chips)) + 1, "wins the game")
