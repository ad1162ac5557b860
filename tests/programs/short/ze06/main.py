from random import randint


def Roll_Three_Dice():
    die1 = randint(1, 600) % 6 + 1
    die2 = randint(1, 600) % 6 + 1
    die3 = randint(1, 600) % 6 + 1
    return die1, die2, die3


def Die_Points(die):
    if die == 1:
        return 100
    elif die == 6:
        return 60
    else:
        return die


def Get_High_Score(name, maxRolls):
    highScore = 0
    rollCount = 0
    happy = "N"
    print("\nIt is your go,", name)
    while rollCount < maxRolls and happy != "Y":
        die1, die2, die3 = Roll_Three_Dice()
        rollCount = rollCount + 1
        print("First die is", die1)
        print("Second die is", die2)
        print("Third die is", die3)
        allDifferent = die1 != die2 and die2 != die3 and die1 != die3
        if allDifferent and die1 + die2 + die3 == 15:
            score = 1000
            print("Zanzibar!!")
        elif die1 == die2 and die2 == die3:
            score = 900 - die1
            print("All three match!")
        elif allDifferent and die1 + die2 + die3 == 6:
            score = 800
            print("Low run!")
        else:
            score = Die_Points(die1) + Die_Points(die2) + Die_Points(die3)
            print("Points earned:", score)
        if score > highScore:
            highScore = score
        if rollCount < maxRolls:
            happy = input("Satisfied? Y or N ").upper()
    return highScore, rollCount


def Transfer_Chips(winnerChips, loserChips, score):
    if score == 1000:
        amount = 4
    elif score > 800:
        amount = 3
    elif score == 800:
        amount = 2
    else:
        amount = 1
    print("Chips changing hands:", amount)
    return max(winnerChips - amount, 0), loserChips + amount


def Determine_Round_Winner(nameA, scoreA, chipsA, nameB, scoreB, chipsB):
    if scoreB > scoreA:
        print("\nThis round belongs to", nameB)
        chipsB, chipsA = Transfer_Chips(chipsB, chipsA, scoreB)
    else:
        print("\nThis round belongs to", nameA)
        chipsA, chipsB = Transfer_Chips(chipsA, chipsB, scoreA)
    print("Chip count for", nameA, "is", chipsA)
    print("Chip count for", nameB, "is", chipsB)
    if chipsA == 0:
        print("The overall winner is", nameA)
    if chipsB == 0:
        print("The overall winner is", nameB)
    return chipsA, chipsB


nameA = input("Who goes first? ")
nameB = input("Who goes second? ")
chipsA = 20
chipsB = 20
while chipsA > 0 and chipsB > 0:
    scoreA, rollsA = Get_High_Score(nameA, 3)
    scoreB, rollsB = Get_High_Score(nameB, rollsA)
    chipsA, chipsB = Determine_Round_Winner(nameA, scoreA, chipsA, nameB, scoreB, chipsB)
