import random

p1chips = 20
p2chips = 20
gameover = False


def Roll_Three_Dice():
    roll = []
    for i in range(3):
        roll.append(random.randrange(1, 7))
    return roll


def Get_High_Score(name, tries):
    count = 0
    while True:
        roll = Roll_Three_Dice()
        count += 1
        print(name + " rolls: " + str(roll))
        if 4 in roll and 5 in roll and 6 in roll:
            kind = "zanzibar"
            score = 900
        elif roll[0] == roll[1] == roll[2]:
            kind = "triple"
            score = 800 - roll[0]
        elif 1 in roll and 2 in roll and 3 in roll:
            kind = "straight"
            score = 700
        else:
            kind = "points"
            score = 0
            for d in roll:
                if d == 1:
                    score += 100
                elif d == 6:
                    score += 60
                else:
                    score += d
        if kind == "points":
            print("That is worth", score, "points")
        else:
            print("That is a " + kind + "!!")
        if count == tries:
            break
        ans = input("Do you want to keep this roll? yes or no: ")
        if ans.lower() == "yes":
            break
    return score, kind, count


def Transfer_Chips(winner, kind):
    global p1chips, p2chips
    if winner == 1:
        if kind == "zanzibar":
            p1chips -= 4
            p2chips += 4
        elif kind == "triple":
            p1chips -= 3
            p2chips += 3
        elif kind == "straight":
            p1chips -= 2
            p2chips += 2
        else:
            p1chips -= 1
            p2chips += 1
    if winner == 2:
        if kind == "zanzibar":
            p2chips -= 4
            p1chips += 4
        elif kind == "triple":
            p2chips -= 3
            p1chips += 3
        elif kind == "straight":
            p1chips -= 2
            p2chips += 2
        else:
            p2chips -= 1
            p1chips += 1


def Determine_Round_Winner(s1, k1, s2, k2):
    global gameover
    if s1 >= s2:   # player 2 has to actually beat it
        print(name1, "had the better hand")
        Transfer_Chips(1, k1)
    else:
        print(name2, "had the better hand")
        Transfer_Chips(2, k2)
    print(name1, "has", p1chips, "chips and", name2, "has", p2chips, "chips")
    if p1chips <= 0:
        print(name1, "wins the game!!!")
        gameover = True
    elif p2chips <= 0:
        print(name2, "wins the game!!!")
        gameover = True


print("~~~~~~~~ ZANZIBAR ~~~~~~~~")
name1 = input("Player 1 enter your name: ")
name2 = input("Player 2 enter your name: ")
while gameover == False:
    print("~~~~~~~~~~~~~~~~~~~~~~~~~~")
    score1, kind1, rolls1 = Get_High_Score(name1, 3)
    print()
    score2, kind2, rolls2 = Get_High_Score(name2, rolls1)
    print()
    Determine_Round_Winner(score1, kind1, score2, kind2)
