import random
chips1 = 20
chips2 = 20

def Roll_Three_Dice():
    d1 = random.randint(1, 6)
    d2 = random.randint(1, 6)
    d3 = random.randint(1, 6)
    print("Die 1:", d1, " Die 2:", d2, " Die 3:", d3)
    return [d1, d2, d3]

def Get_High_Score(rolls):
    high = 0
    for i in range(rolls):
        d = Roll_Three_Dice()
        if 4 in d and 5 in d and 6 in d:
            total = 4000
        elif d[0] == d[1] == d[2]:
            total = 3010 - d[0]
        elif 1 in d and 2 in d and 3 in d:
            total = 2000
        else:
            total = 0
            for x in d:
                if x == 1:
                    total += 100
                elif x == 6:
                    total += 60
                else:
                    total += x
        high = max(high, total)
    print("High score is", high)
    return high

def Transfer_Chips(winner, score):
    global chips1, chips2
    amount = max(1, score // 1000)
    if winner == 1:
        chips1 -= amount
        chips2 += amount
    else:
        chips2 -= amount
        chips1 += amount

def Determine_Round_Winner(s1, s2):
    if s1 == s2:
        print("Its a draw")
    elif s1 > s2:
        print("Player One won the round")
        Transfer_Chips(1, s1)
    else:
        print("Player Two won the round")
        Transfer_Chips(2, s2)
    print("Player One Chips =", chips1)
    print("Player Two Chips =", chips2)
    if chips1 <= 0 or chips2 <= 0:
        print("Player One" if chips1 <= 0 else "Player Two", "won the whole game!")
        return True
    return False

done = False
while not done:
    input("\nPlayer One press enter to roll")
    s1 = Get_High_Score(3)
    input("Player Two press enter to roll")
    s2 = Get_High_Score(3)
    done = Determine_Round_Winner(s1, s2)
