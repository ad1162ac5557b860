#########################################
# Program: Zanzibar simulator
# Purpose: the computer plays a full game
#          for however many players you want
#########################################
import random

COMBOS = [[1, 2, 3], [6, 6, 6], [5, 5, 5], [4, 4, 4],
          [3, 3, 3], [2, 2, 2], [1, 1, 1], [4, 5, 6]]


# rolls 3 dice and gives back a list
def Roll_Three_Dice():
    roll = []
    for k in range(3):
        roll.append(random.randint(1, 6))
    return roll


# combos are worth 301 and up so they beat the regular rolls
def Calc_Score(roll):
    if roll in COMBOS:
        return 301 + COMBOS.index(roll)
    pts = 0
    for die in roll:
        if die == 1:
            pts += 100
        elif die == 6:
            pts += 60
        else:
            pts += die
    return pts


# a player keeps going until they get something good or run out of tries
def Get_High_Score(playerNum, tries):
    highScore = 0
    count = 0
    while count < tries and highScore < 200:
        roll = Roll_Three_Dice()
        count += 1
        thisScore = Calc_Score(roll)
        print("Player", playerNum, "try", count, ":", roll, "scores", thisScore)
        if thisScore > highScore:
            highScore = thisScore
    return highScore, count


def Transfer_Chips(chipList, loserIndex, howMany):
    for k in range(len(chipList)):
        if k != loserIndex:
            chipList[k] -= howMany
            chipList[loserIndex] += howMany


def Determine_Round_Winner(scoreList, chipList):
    top = max(scoreList)
    winnerIndex = scoreList.index(top)
    loserIndex = scoreList.index(min(scoreList))

    if top == 308:
        howMany = 4
    elif top >= 302:
        howMany = 3
    elif top == 301:
        howMany = 2
    else:
        howMany = 1

    if winnerIndex == loserIndex:
        print("Everybody tied so the round does not count")
    else:
        print("Player", winnerIndex + 1, "won the round")
        print("Player", loserIndex + 1, "was lowest and gets", howMany, "from each player")
        Transfer_Chips(chipList, loserIndex, howMany)

    if min(chipList) <= 0:
        return chipList.index(min(chipList)) + 1
    return 0


def Print_Dice_Art(roll):
    # maybe later
    return


# main program
keepPlaying = "Y"
while keepPlaying == "Y":
    numPlayers = int(input("Enter the number of players: "))
    while numPlayers < 2:
        numPlayers = int(input("Need 2 or more. Enter the number of players: "))
    chipList = [20] * numPlayers
    gameWinner = 0
    roundCount = 1

    while gameWinner == 0:
        print("\n~~~~~ ROUND", roundCount, "~~~~~")
        scoreList = []
        tries = 3
        for p in range(numPlayers):
            result, count = Get_High_Score(p + 1, tries)
            scoreList.append(result)
            if p == 0:
                tries = count
        print("DEBUG scores:", scoreList)
        gameWinner = Determine_Round_Winner(scoreList, chipList)
        print("Chips:", chipList)
        roundCount += 1

    print("\nPlayer", gameWinner, "wins the game after", roundCount - 1, "rounds!")
    keepPlaying = input("Run another game? Y/N: ").upper()
