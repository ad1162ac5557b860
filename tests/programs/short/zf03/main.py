# Zanzibar - you against the computer
import random

def Roll_Three_Dice():
    dice = []
    for x in range(3):
        dice.append(random.randrange(1, 7))
    dice.sort()
    return dice

def Get_High_Score(who, rolls):
    high = 0
    count = 0
    again = "yes"
    while count < rolls and again in ("yes", "y"):
        d = Roll_Three_Dice()
        count = count + 1
        print(who, "threw", d[0], d[1], d[2])
        if d == [4, 5, 6]:
            s = 900
        elif d[0] == d[1] and d[1] == d[2]:
            s = 700
        elif d == [1, 2, 3]:
            s = 500
        else:
            s = sum(d) + 99 * d.count(1) + 54 * d.count(6)
        if s > high:
            high = s
        if who == "Computer":
            if high >= 500:
                again = "no"
        elif count < rolls:
            again = input("Do you want to throw again, yes or no? ").lower()
    return high, count

def Transfer_Chips(giver, taker, high):
    n = 1
    if high == 900:
        n = 4
    elif high == 700:
        n = 3
    elif high == 500:
        n = 2
    n = min(n, giver)
    return giver - n, taker + n

def Determine_Round_Winner(a, b, me, cpu):
    if a > b:
        print("You win this round.")
        me, cpu = Transfer_Chips(me, cpu, a)
    elif b > a:
        print("Computer wins this round.")
        cpu, me = Transfer_Chips(cpu, me, b)
    else:
        print("Tie, no chips move.")
    print("You have", me, "chips and the computer has", cpu, "chips.\n")
    if me == 0:
        print("You are out of chips. YOU WIN THE GAME")
    if cpu == 0:
        print("The computer is out of chips. COMPUTER WINS THE GAME")
    return me, cpu

me = 20
cpu = 20
while me > 0 and cpu > 0:
    input("Hit Enter to start the round")
    a, used = Get_High_Score("You", 3)
    b, used = Get_High_Score("Computer", used)
    me, cpu = Determine_Round_Winner(a, b, me, cpu)
