#Assignment 7
#Zanzibar dice game for 2 players

import random

def Roll_Three_Dice():
    dice1 = random.randint(1, 6)
    dice2 = random.randint(1, 6)
    dice3 = random.randint(1, 6)
    print("Dice 1:", dice1)
    print("Dice 2:", dice2)
    print("Dice 3:", dice3)
    return dice1, dice2, dice3

def Points(dice1, dice2, dice3):
    smallest = min(dice1, dice2, dice3)
    biggest = max(dice1, dice2, dice3)
    added = dice1 + dice2 + dice3
    if smallest == 4 and biggest == 6 and added == 15:
        print("You rolled a Zanzibar")
        return 10000
    if smallest == biggest:
        print("You rolled three-of-a-kind")
        return 5007 - dice1
    if smallest == 1 and biggest == 3 and added == 6:
        print("You rolled 1,2,3")
        return 1000
    total = 0
    if dice1 == 1:
        total = total + 100
    elif dice1 == 6:
        total = total + 60
    else:
        total = total + dice1
    if dice2 == 1:
        total = total + 100
    elif dice2 == 6:
        total = total + 60
    else:
        total = total + dice2
    if dice3 == 1:
        total = total + 100
    elif dice3 == 6:
        total = total + 60
    else:
        total = total + dice3
    print("You rolled", total, "points")
    return total

def Get_High_Score(allowed):
    print("First roll")
    dice1, dice2, dice3 = Roll_Three_Dice()
    highscore = Points(dice1, dice2, dice3)
    used = 1
    if allowed >= 2:
        answer = input("Would you like a second roll? Enter y for yes: ")
        if answer == "y" or answer == "Y":
            print("Second roll")
            dice1, dice2, dice3 = Roll_Three_Dice()
            newscore = Points(dice1, dice2, dice3)
            used = 2
            if newscore > highscore:
                highscore = newscore
            if allowed >= 3:
                answer = input("Would you like a third roll? Enter y for yes: ")
                if answer == "y" or answer == "Y":
                    print("Third roll")
                    dice1, dice2, dice3 = Roll_Three_Dice()
                    newscore = Points(dice1, dice2, dice3)
                    used = 3
                    if newscore > highscore:
                        highscore = newscore
    return highscore, used

def Transfer_Chips(winnerchips, loserchips, score):
    if score == 10000:
        winnerchips = winnerchips - 4
        loserchips = loserchips + 4
    elif score > 5000:
        winnerchips = winnerchips - 3
        loserchips = loserchips + 3
    elif score == 1000:
        winnerchips = winnerchips - 2
        loserchips = loserchips + 2
    else:
        winnerchips = winnerchips - 1
        loserchips = loserchips + 1
    return winnerchips, loserchips

def Determine_Round_Winner(score1, score2, chips1, chips2):
    print("-----------------------------")
    if score1 > score2:
        print("Player 1 won the round")
        chips1, chips2 = Transfer_Chips(chips1, chips2, score1)
    if score2 > score1:
        print("Player 2 won the round")
        chips2, chips1 = Transfer_Chips(chips2, chips1, score2)
    if score1 == score2:
        print("Nobody won the round")
    print("Player 1 chips:", chips1)
    print("Player 2 chips:", chips2)
    if chips1 < 1:
        print("Player 1 is the winner of the game")
    if chips2 < 1:
        print("Player 2 is the winner of the game")
    return chips1, chips2

def main():
    chips1 = 20
    chips2 = 20
    print("This program plays Zanzibar")
    while chips1 > 0 and chips2 > 0:
        print("-----------------------------")
        print("Player 1's Turn")
        score1, used1 = Get_High_Score(3)
        print("-----------------------------")
        print("Player 2's Turn")
        score2, used2 = Get_High_Score(used1)
        chips1, chips2 = Determine_Round_Winner(score1, score2, chips1, chips2)

main()
