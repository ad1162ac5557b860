# Zanzibar
# Step 1 - give everyone chips
# Step 2 - everyone rolls
# Step 3 - lowest hand gets chips
# Step 4 - repeat until someone has none
import random

playerNames = ["Player", "Computer A", "Computer B", "Computer C"]


def Roll_Three_Dice():
    diceList = []
    while len(diceList) < 3:
        diceList.append(random.randrange(1, 7))
    return diceList


def scoreHand(diceList):
    # count how many of each number there is
    counts = [0] * 7
    for die in diceList:
        counts[die] = counts[die] + 1
    if counts[4] == 1 and counts[5] == 1 and counts[6] == 1:
        return [4, 0]
    if 3 in counts:
        return [3, 7 - counts.index(3)]
    if counts[1] == 1 and counts[2] == 1 and counts[3] == 1:
        return [2, 0]
    total = counts[1] * 100 + counts[2] * 2 + counts[3] * 3
    total = total + counts[4] * 4 + counts[5] * 5 + counts[6] * 60
    return [1, total]


def handText(hand):
    if hand[0] == 4:
        return "a Zanzibar"
    elif hand[0] == 3:
        return "triple " + str(7 - hand[1]) + "s"
    elif hand[0] == 2:
        return "a one-two-three"
    return str(hand[1]) + " points"


def Get_High_Score(playerNum, rollLimit):
    bestHand = [0, 0]
    rollCount = 0
    wantsMore = True
    while wantsMore and rollCount < rollLimit:
        diceList = Roll_Three_Dice()
        rollCount = rollCount + 1
        print(playerNames[playerNum], "threw a", diceList[0], "a", diceList[1], "and a", diceList[2])
        if scoreHand(diceList) > bestHand:
            bestHand = scoreHand(diceList)
        if playerNum != 0:
            # the computer is happy with any combination
            wantsMore = bestHand[0] == 1
        elif rollCount < rollLimit:
            reply = input("Your best is " + handText(bestHand) + ". Throw again (y or n)? ")
            wantsMore = reply.lower() in ["y", "yes"]
    print("==>", playerNames[playerNum], "ends on", handText(bestHand))
    return bestHand, rollCount


def Transfer_Chips(chipList, loserNum, chipAmount):
    for playerNum in range(4):
        if playerNum != loserNum:
            chipList[playerNum] = chipList[playerNum] - chipAmount
            chipList[loserNum] = chipList[loserNum] + chipAmount
            # don't show negative chips
            if chipList[playerNum] < 0:
                chipList[playerNum] = 0


def Determine_Round_Winner(handList, chipList):
    winnerNum = handList.index(max(handList))
    loserNum = handList.index(min(handList))
    print()
    print("The round was won by", playerNames[winnerNum], "and lost by", playerNames[loserNum])
    Transfer_Chips(chipList, loserNum, handList[winnerNum][0])
    print("\t".join(name.ljust(10) for name in playerNames))
    print("\t".join(str(chips).ljust(10) for chips in chipList))
    print()
    for playerNum in range(4):
        if chipList[playerNum] == 0:
            return playerNames[playerNum]
    return ""


def main():
    chipList = [20, 20, 20, 20]
    gameWinner = ""
    print("Zanzibar: you against three computers, 20 chips each.\n")
    while gameWinner == "":
        firstHand, rollLimit = Get_High_Score(0, 3)
        handList = [firstHand]
        for playerNum in range(1, 4):
            nextHand, rollCount = Get_High_Score(playerNum, rollLimit)
            handList.append(nextHand)
        gameWinner = Determine_Round_Winner(handList, chipList)
    print("The game was won by", gameWinner)


main()
