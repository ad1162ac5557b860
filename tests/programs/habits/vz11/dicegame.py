import random

# rolls the dice
def Roll_Three_Dice():
    one = random.randrange(1, 6)
    two = random.randrange(1, 6)
    three = random.randrange(1, 6)
    print("Dice:", one, two, three)
    return one, two, three

# gets the score
def Get_High_Score():
    high = 0
    tries = 0
    while tries < 3:
        one, two, three = Roll_Three_Dice()
        l = sorted([one, two, three])
        if l == [4, 5, 6]:
            score = 4000
        elif one == two and two == three:
            score = 3000
        elif l == [1, 2, 3]:
            score = 2000
        else:
            score = one + two + three
        if score > high:
            high = score
        tries = tries + 1
    return high

# moves the chips
def Transfer_Chips(winnerChips, loserChips, score):
    if score == 4000:
        amount = 4
    elif score == 3000:
        amount = 3
    elif score == 2000:
        amount = 2
    else:
        amount = 1
    winnerChips = winnerChips - amount
    loserChips = loserChips + amount

# finds who won
def Determine_Round_Winner(scoreA, scoreB, chipsA, chipsB):
    if scoreA > scoreB:
        print("Player 1 won this round")
        Transfer_Chips(chipsA, chipsB, scoreA)
    elif scoreB > scoreA:
        print("Player 2 won this round")
        Transfer_Chips(chipsB, chipsA, scoreB)
    else:
        print("Nobody won this round")

def main():
    chipsA = 20
    chipsB = 20
    while chipsA > 0 and chipsB > 0:
        input("Press Enter to play a round ")
        print("Player 1")
        scoreA = Get_High_Score()
        print("Score:", scoreA)
        print("Player 2")
        scoreB = Get_High_Score()
        print("Score:", scoreB)
        Determine_Round_Winner(scoreA, scoreB, chipsA, chipsB)
        print("Player 1 has", chipsA, "chips")
        print("Player 2 has", chipsB, "chips")
    if chipsA <= 0:
        print("Player 1 wins")
    else:
        print("Player 2 wins")

main()
