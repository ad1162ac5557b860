# Zanzibar for three players
import random

chips1 = 20
chips2 = 20
chips3 = 20

def Roll_Three_Dice():
    r = [random.randint(1,6), random.randint(1,6), random.randint(1,6)]
    return r

def Get_High_Score(num, maxrolls):
    highest = 0
    rolls = 0
    while rolls < maxrolls:
        r = Roll_Three_Dice()
        rolls += 1
        print("Player", num, "rolled:", r[0], r[1], r[2])
        r.sort()
        if r == [4,5,6]:
            s = 800
        elif r == [1,1,1]:
            s = 706
        elif r == [2,2,2]:
            s = 705
        elif r == [3,3,3]:
            s = 704
        elif r == [4,4,4]:
            s = 703
        elif r == [5,5,5]:
            s = 702
        elif r == [6,6,6]:
            s = 701
        elif r == [1,2,3]:
            s = 600
        else:
            s = 0
            for x in r:
                if x == 1:
                    s += 100
                elif x == 6:
                    s += 60
                else:
                    s += x
        if s > highest:
            highest = s
        if rolls < maxrolls:
            if input("Player " + str(num) + " roll again? Y/N ").upper() != "Y":
                break
    return highest, rolls

def Transfer_Chips(loser, top):
    global chips1, chips2, chips3
    if loser == 1:
        if top == 800:
            c = 4
        elif top > 700:
            c = 3
        elif top == 600:
            c = 2
        else:
            c = 1
        chips1 += c * 2
        chips2 -= c
        chips3 -= c
    if loser == 2:
        if top == 800:
            c = 4
        elif top > 700:
            c = 3
        elif top == 600:
            c = 2
        else:
            c = 1
        chips2 += c * 2
        chips1 -= c
        chips3 -= c
    if loser == 3:
        if top == 800:
            c = 4
        elif top == 700:
            c = 3
        elif top == 600:
            c = 2
        else:
            c = 1
        chips3 += c * 2
        chips1 -= c
        chips2 -= c

def Determine_Round_Winner(s1, s2, s3):
    if s3 <= s1 and s3 <= s2:
        loser = 3
    elif s2 <= s1:
        loser = 2
    else:
        loser = 1
    print("Player", loser, "had the lowest score")
    Transfer_Chips(loser, max(s1, s2, s3))
    print("Player 1 chips =", chips1)
    print("Player 2 chips =", chips2)
    print("Player 3 chips =", chips3)
    if chips1 <= 0:
        print("PLAYER 1 WINS")
    if chips2 <= 0:
        print("PLAYER 2 WINS")
    if chips3 <= 0:
        print("PLAYER 3 WINS")

while chips1 > 0 and chips2 > 0 and chips3 > 0:
    print("\nNEW ROUND")
    s1, n = Get_High_Score(1, 3)
    s2, x = Get_High_Score(2, n)
    s3, x = Get_High_Score(3, n)
    Determine_Round_Winner(s1, s2, s3)
