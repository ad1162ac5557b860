"""
Lab 11
Description: Zanzibar with functions and loops.
I tested it with 2, 3 and 4 players.
"""
import random as r


def Roll_Three_Dice():
    cup = []
    for die in range(0, 3):
        cup += [r.randint(1, 6)]
    return cup
#end Roll_Three_Dice


def Rate(cup):
    inOrder = sorted(cup)
    if inOrder == [4, 5, 6]:
        rating = 340
    elif inOrder[0] == inOrder[2]:
        rating = 330 - inOrder[0]
    elif inOrder == [1, 2, 3]:
        rating = 310
    else:
        table = {1: 100, 2: 2, 3: 3, 4: 4, 5: 5, 6: 60}
        rating = table[cup[0]] + table[cup[1]] + table[cup[2]]
    return rating
#end Rate


def Show(cup):
    rating = Rate(cup)
    print("\t", cup[0], "/", cup[1], "/", cup[2], end="   ")
    if rating == 340:
        print("** Zanzibar **")
    elif rating > 320:
        print("** Three-of-a-kind **")
    elif rating == 310:
        print("** Run **")
    else:
        print("Points:", rating)
#end Show


def Get_High_Score(number, rerollsAllowed):
    print("Player #", number, " is rolling", sep="")
    cup = Roll_Three_Dice()
    Show(cup)
    rerolls = 0
    while rerolls < rerollsAllowed:
        reply = input("\t Reroll? (Yes/No): ").strip().capitalize()
        if reply == "Yes" or reply == "Y":
            cup = Roll_Three_Dice()
            Show(cup)
            rerolls += 1
        elif reply == "No" or reply == "N":
            break
        else:
            print("\t That is not an option.")
    return Rate(cup), rerolls
#end Get_High_Score


def Transfer_Chips(chipList, lowIndex, highRating):
    owed = 1
    if highRating >= 310:
        owed = 2
    if highRating > 320:
        owed = 3
    if highRating == 340:
        owed = 4
    for i in range(len(chipList)):
        if i != lowIndex:
            if chipList[i] >= owed:
                chipList[lowIndex] += owed
                chipList[i] -= owed
            else:
                chipList[lowIndex] += chipList[i]
                chipList[i] = 0
    print("Player #", lowIndex + 1, " must take ", owed, " from everyone.", sep="")
#end Transfer_Chips


def Determine_Round_Winner(ratingList, chipList):
    highRating = max(ratingList)
    lowIndex = ratingList.index(min(ratingList))
    if highRating == min(ratingList):
        print("All tied up, no chips this time.")
    else:
        print("Player #", ratingList.index(highRating) + 1, " won the round.", sep="")
        Transfer_Chips(chipList, lowIndex, highRating)
    print("Chips are now", chipList)
    if 0 in chipList:
        return chipList.index(0) + 1
    return 0
#end Determine_Round_Winner


def main():
    print("Z-A-N-Z-I-B-A-R")
    amount = input("Enter how many players: ")
    while not amount.isdigit() or int(amount) <= 1:
        print("There has to be 2 or more.")
        amount = input("Enter how many players: ")
    amount = int(amount)
    chipList = [20 for i in range(amount)]

    gameWinner = 0
    while gameWinner == 0:
        print()
        rating, leaderRerolls = Get_High_Score(1, 3)
        ratingList = [rating]
        for number in range(2, amount + 1):
            rating, unused = Get_High_Score(number, leaderRerolls)
            ratingList.append(rating)
        gameWinner = Determine_Round_Winner(ratingList, chipList)

    print()
    print("The game is over. Player #", gameWinner, " is the winner.", sep="")
#end main


main()
