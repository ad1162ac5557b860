#Zanzibar Game
#Intro to Programming section 02

import random

def Roll_Three_Dice():
    first = random.randint(1,6)
    second = random.randint(1,6)
    third = random.randint(1,6)
    return sorted([first, second, third])

def Value(hand):
    if hand == [4,5,6]:
        return 1000
    if hand[0] == hand[2]:
        return 900 - hand[0]
    if hand == [1,2,3]:
        return 800
    total = 0
    for number in hand:
        if number == 1:
            total = total + 100
        elif number == 6:
            total = total + 60
        else:
            total = total + number
    return total

def Get_High_Score(who, chances):
    bestHand = Roll_Three_Dice()
    print(who, "rolled", bestHand)
    rollCount = 1
    while rollCount < chances:
        if who == "Player":
            if input("Type roll to go again or stay to stop: ") != "roll":
                break
        elif Value(bestHand) >= 800:
            break
        hand = Roll_Three_Dice()
        print(who, "rolled", hand)
        rollCount = rollCount + 1
        if Value(hand) > Value(bestHand):
            bestHand = hand
    return bestHand, rollCount

def Transfer_Chips(hand, fromChips, toChips):
    if hand == [4,5,6]:
        print("Zanzibar! That is worth four chips")
        move = 4
    elif hand[0] == hand[2]:
        print("Three " + hand[0] + "s! That is worth three chips")
        move = 3
    elif hand == [1,2,3]:
        print("A straight! That is worth two chips")
        move = 2
    else:
        print(str(Value(hand)) + " points. That is worth one chip")
        move = 1
    return fromChips - move, toChips + move

def Determine_Round_Winner(playerHand, dealerHand, playerChips, dealerChips):
    if Value(playerHand) > Value(dealerHand):
        print("Player has the better hand")
        playerChips, dealerChips = Transfer_Chips(playerHand, playerChips, dealerChips)
    elif Value(playerHand) < Value(dealerHand):
        print("Dealer has the better hand")
        dealerChips, playerChips = Transfer_Chips(dealerHand, dealerChips, playerChips)
    else:
        print("Push")
    return playerChips, dealerChips

playerChips = 20
dealerChips = 20
while True:
    playerHand, chances = Get_High_Score("Player", 3)
    dealerHand, extra = Get_High_Score("Dealer", chances)
    playerChips, dealerChips = Determine_Round_Winner(playerHand, dealerHand, playerChips, dealerChips)
    print("Player:", playerChips, "chips   Dealer:", dealerChips, "chips")
    print("")
    if playerChips <= 0:
        print("Player is the winner!")
        break
    if dealerChips <= 0:
        print("Dealer is the winner!")
        break
