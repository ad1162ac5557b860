# Zanzibar dice game
# CSC 110 - Program 6
import random

def Roll_Three_Dice():
    die1 = random.randint(1, 6)
    die2 = random.randint(1, 6)
    die3 = random.randint(1, 6)
    return die1, die2, die3

def score_dice(a, b, c):
    dice = [a, b, c]
    dice.sort()
    if dice == [4, 5, 6]:
        return 3000
    if a == b and b == c:
        return 2007 - a
    if dice == [1, 2, 3]:
        return 1000
    total = 0
    for d in dice:
        if d == 1:
            total = total + 100
        elif d == 6:
            total = total + 60
        else:
            total = total + d
    return total

def describe(score):
    if score == 3000:
        return "ZANZIBAR"
    elif score > 2000:
        return "three " + str(2007 - score) + "s"
    elif score == 1000:
        return "1-2-3"
    return str(score) + " points"

def Get_High_Score(name, allowed):
    high = 0
    used = 0
    again = "y"
    while again == "y" and used < allowed:
        a, b, c = Roll_Three_Dice()
        used = used + 1
        score = score_dice(a, b, c)
        print(name, "rolled", a, b, c, "-", describe(score))
        if score > high:
            high = score
        if used < allowed:
            if name == "You":
                again = input("Roll again? (y/n) ")
            elif high >= 1000:
                again = "n"
    print(name, "finished with", describe(high))
    return high, used

def Transfer_Chips(giver, taker, score):
    if score == 3000:
        amount = 4
    elif score > 2000:
        amount = 3
    elif score == 1000:
        amount = 2
    else:
        amount = 1
    if amount > giver:
        amount = giver
    print(amount, "chip(s) change hands")
    return giver - amount, taker + amount

def Determine_Round_Winner(myScore, compScore, myChips, compChips):
    if myScore > compScore:
        print("You take the round!")
        myChips, compChips = Transfer_Chips(myChips, compChips, myScore)
    elif compScore > myScore:
        print("The computer takes the round.")
        compChips, myChips = Transfer_Chips(compChips, myChips, compScore)
    else:
        print("Tie, nobody pays.")
    print("Your chips:", myChips, "  Computer chips:", compChips)
    if myChips == 0:
        print("You win the game!!")
    if compChips == 0:
        print("The computer wins the game.")
    return myChips, compChips

myChips = 20
compChips = 20
print("Welcome to Zanzibar. You and the computer each have 20 chips.")
while myChips > 0 and compChips > 0:
    input("\nPress enter to start the round")
    myScore, rolls = Get_High_Score("You", 3)
    compScore, unused = Get_High_Score("Computer", rolls)
    myChips, compChips = Determine_Round_Winner(myScore, compScore, myChips, compChips)
