#########################################
# Name: (model-written)
# Project 3
# Purpose: simulate the pub game Zanzibar
#########################################
import random

ZANZIBAR_SCORE = 500
TRIPLE_SCORE = 300
RUN_SCORE = 200


def showRules():
    print("Everyone starts with 20 chips. Lose them all to win!")
    print("Best to worst: Zanzibar, three of a kind, one-two-three, points.")
    print("The lowest player in a round takes chips from the rest.")


def Roll_Three_Dice():
    sides = [1, 2, 3, 4, 5, 6]
    return [random.choice(sides), random.choice(sides), random.choice(sides)]


def calculateScore(roll):
    if 4 in roll and 5 in roll and 6 in roll:
        return ZANZIBAR_SCORE, "Zanzibar", 4
    if roll.count(roll[0]) == 3:
        return TRIPLE_SCORE + roll[0], "Three of a kind", 3
    if 1 in roll and 2 in roll and 3 in roll:
        return RUN_SCORE, "One-two-three", 2
    pointList = [0, 100, 2, 3, 4, 5, 60]
    total = pointList[roll[0]] + pointList[roll[1]] + pointList[roll[2]]
    return total, str(total) + " points", 1


def Get_High_Score(number, rollsAllowed):
    rollsTaken = 0
    rolling = True
    input("\nPlayer " + str(number) + ", press Enter to roll...")
    while rolling:
        roll = Roll_Three_Dice()
        rollsTaken += 1
        score, text, worth = calculateScore(roll)
        print("Die 1:", roll[0], " Die 2:", roll[1], " Die 3:", roll[2])
        print("Result:", text)
        if rollsTaken == rollsAllowed:
            rolling = False
        elif input("Do you want to re-roll? (Y/N) ").upper() != "Y":
            rolling = False
    return score, worth, rollsTaken


def Transfer_Chips(chipList, loserIndex, worth):
    for index in range(len(chipList)):
        chipList[index] -= worth
    chipList[loserIndex] += worth * len(chipList)


def Determine_Round_Winner(chipList, scoreList, worthList):
    winnerIndex = scoreList.index(max(scoreList))
    loserIndex = scoreList.index(min(scoreList))
    print("\nPlayer", loserIndex + 1, "had the lowest score this round.")
    Transfer_Chips(chipList, loserIndex, worthList[winnerIndex])
    for index in range(len(chipList)):
        print("Player", index + 1, "now has", max(0, chipList[index]), "chips")
    gameOver = False
    for index in range(len(chipList)):
        if chipList[index] <= 0:
            print("*** Player", index + 1, "WINS THE GAME ***")
            gameOver = True
    return gameOver


def playGame():
    numPlayers = int(input("Enter the number of players: "))
    while numPlayers < 2:
        numPlayers = int(input("Too few. Enter the number of players: "))
    chipList = [20] * numPlayers
    gameOver = False
    while not gameOver:
        scoreList = []
        worthList = []
        rollsAllowed = 3
        for number in range(1, numPlayers + 1):
            score, worth, rollsTaken = Get_High_Score(number, rollsAllowed)
            if number == 1:
                rollsAllowed = rollsTaken
            scoreList.append(score)
            worthList.append(worth)
        gameOver = Determine_Round_Winner(chipList, scoreList, worthList)


def main():
    choice = ""
    while choice != "3":
        print("\nMAIN MENU\n1. Read the rules\n2. Play\n3. Quit")
        choice = input("Your choice: ")
        if choice == "1":
            showRules()
        elif choice == "2":
            playGame()
        elif choice != "3":
            print("Invalid choice.")
    print("Thanks for playing!")


main()
