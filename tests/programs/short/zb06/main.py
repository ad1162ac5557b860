import random

p1chips = 20
p2chips = 20
rollsused = 0

def Roll_Three_Dice():
    a = random.randint(1,6)
    b = random.randint(1,6)
    c = random.randint(1,6)
    return a,b,c

def Get_High_Score(most):
    global rollsused
    high = 0
    rollsused = 0
    go = "y"
    while go == "y":
        a,b,c = Roll_Three_Dice()
        rollsused = rollsused + 1
        print("dice:",a,b,c)
        score = 0
        for x in (a,b,c):
            if x == 1:
                score = score + 100
            elif x == 6:
                score = score + 60
            else:
                score = score + x
        s = str(a) + str(b) + str(c)
        if s == "456" or s == "465" or s == "546" or s == "564" or s == "645" or s == "654":
            print("zanzibar")
            score = 9999
        elif a == b and a == c:
            print("3 of a kind")
            score = score + 5000
        elif s == "123" or s == "132" or s == "213" or s == "231" or s == "312" or s == "321":
            print("you got the 123")
            score = 1000
        else:
            print("thats",score,"points")
        if score > high:
            high = score
        if rollsused < most:
            go = input("do you want to roll agian y or n ")
        else:
            go = "n"
    return high

def Transfer_Chips(loser, high):
    global p1chips, p2chips
    if high == 9999:
        n = 4
    elif high > 5000:
        n = 3
    elif high == 1000:
        n = 2
    else:
        n = 1
    if loser == 1:
        p1chips = p1chips + n
        p2chips = p2chips - n
    else:
        p2chips = p2chips + n
        p1chips = p1chips - n
    if p1chips < 0:
        p1chips = 0
    if p2chips < 0:
        p2chips = 0
    print("player",loser,"has to take",n,"chips")

def Determine_Round_Winner(s1, s2):
    #player 2 has to actualy beat it
    if s2 > s1:
        print("player 2 wins this round")
        Transfer_Chips(1, s2)
    else:
        print("player 1 wins this round")
        Transfer_Chips(2, s1)
    print("player 1 has",p1chips,"chips and player 2 has",p2chips,"chips")
    if p1chips == 0:
        print("PLAYER 1 WINS THE HOLE GAME")
        return 1
    if p2chips == 0:
        print("PLAYER 2 WINS THE HOLE GAME")
        return 1
    return 0

print("zanzibar game for 2 people")
done = 0
while done == 0:
    print("")
    print("player 1 go")
    s1 = Get_High_Score(3)
    print("player 2 go")
    s2 = Get_High_Score(rollsused)
    done = Determine_Round_Winner(s1, s2)
