from random import randint
import time

def Roll_Three_Dice():
    dice = []
    while len(dice) < 3:
        dice.append(randint(1,6))
    return dice

def Calc(dice):
    # special rolls first
    if 4 in dice and 5 in dice and 6 in dice:
        return 10000
    if dice[0] == dice[1] == dice[2]:
        return 5000
    if dice == [1,2,3]:
        return 1000
    score = 0
    for die in dice:
        if die == 1:
            score += 100
        elif die == 6:
            score += 60
        else:
            score += die
    return score

def Get_High_Score(name, tries, human):
    scores = []
    for t in range(tries):
        dice = Roll_Three_Dice()
        scores.append(Calc(dice))
        print(name + " rolls... " + str(dice) + " score " + str(scores[-1]))
        if t == tries - 1:
            break
        if human:
            choice = input("(r)oll or (s)top? ")
            if choice != "r":
                break
        else:
            time.sleep(0.2)
            if max(scores) >= 1000:
                break
    return max(scores), len(scores)

def Transfer_Chips(high):
    if high == 10000:
        return 4
    if high == 5000:
        return 3
    if high == 1000:
        return 2
    return 1

def Determine_Round_Winner(a, b):
    global user_chips, bot_chips
    if a > b:
        n = Transfer_Chips(a)
        user_chips -= n
        bot_chips += n
        print(user + " won the round and hands over " + str(n))
    elif b > a:
        n = Transfer_Chips(b)
        bot_chips -= n
        user_chips += n
        print("Robo won the round and hands over " + str(n))
    else:
        print("Same score! No chips move")

user = input("What's your name? ")
play = "yes"
while play == "yes":
    user_chips = 20
    bot_chips = 20
    while user_chips > 0 and bot_chips > 0:
        print("~" * 30)
        a, tries = Get_High_Score(user, 3, True)
        b, tries = Get_High_Score("Robo", tries, False)
        Determine_Round_Winner(a, b)
        print(user + ": " + str(user_chips) + " chips | Robo: " + str(bot_chips) + " chips")
    if user_chips <= 0:
        print(user + " wins the game!")
    else:
        print("Robo wins the game!")
    play = input("Play again? (yes/no) ")
