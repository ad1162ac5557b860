#####################################
# Program 8: Zanzibar
# 1 human and 3 computer players
#####################################
import random

names = ["You", "Huey", "Dewey", "Louie"]
chips = [20, 20, 20, 20]

def Roll_Three_Dice():
    A = random.randint(1, 6)
    B = random.randint(1, 6)
    C = random.randint(1, 6)
    return A, B, C

def Die_Points(D):
    if D == 1:
        return 100
    elif D == 6:
        return 60
    else:
        return D

def Old_Score(A, B, C):
    return A + B + C

def Get_High_Score(seat, limit):
    High = 0
    Count = 0
    for x in range(limit):
        if x > 0:
            if seat == 0:
                Answer = input("Another roll? Y or N: ").upper()
                while Answer != "Y" and Answer != "N":
                    Answer = input("Please type Y or N: ").upper()
                if Answer == "N":
                    break
            elif High > 200:
                break
        A, B, C = Roll_Three_Dice()
        Count += 1
        print(names[seat], "rolled", A, B, C)
        if A == B and A == C:
            Score = 407 - A
        elif A * B * C == 120:
            Score = 456
        elif A * B * C == 6 and A + B + C == 6:
            Score = 321
        else:
            Score = Die_Points(A) + Die_Points(B) + Die_Points(C)
        if Score > High:
            High = Score
    return High, Count

def Transfer_Chips(Loser, Top):
    if Top == 456:
        Owed = 4
    elif Top > 400:
        Owed = 3
    elif Top == 321:
        Owed = 2
    else:
        Owed = 1
    print("Everyone pays", Owed, "to", names[Loser])
    for seat in range(4):
        if seat != Loser:
            Pay = Owed
            if chips[seat] < Pay:
                Pay = chips[seat]
            chips[seat] = chips[seat] - Pay
            chips[Loser] = chips[Loser] + Pay

def Determine_Round_Winner(Scores):
    Lowest = []
    for seat in range(4):
        if Scores[seat] == min(Scores):
            Lowest.append(seat)
    Loser = Lowest[0]
    if len(Lowest) > 1:
        print("Tie for last, drawing straws...")
        Loser = random.choice(Lowest)
    Transfer_Chips(Loser, max(Scores))
    print("NAME\tCHIPS")
    for seat in range(4):
        print(names[seat] + "\t" + str(chips[seat]))
    for seat in range(4):
        if chips[seat] == 0:
            print("***", names[seat], "won the game! ***")
    return 0 in chips

Again = "Y"
while Again == "Y":
    for seat in range(4):
        chips[seat] = 20
    Finished = False
    while not Finished:
        input("\nHit Enter to roll...")
        Mine, Limit = Get_High_Score(0, 3)
        Scores = [Mine]
        for seat in range(1, 4):
            Scores.append(Get_High_Score(seat, Limit)[0])
        Finished = Determine_Round_Winner(Scores)
    Again = input("Play again? Y or N: ").upper()
