import random

# project 3
# zanzibar (final version)

players = []
tokens = []
scores = []
types = []


def Roll_Three_Dice():
    dice = [0, 0, 0]
    dice[0] = random.randint(1, 6)
    dice[1] = random.randint(1, 6)
    dice[2] = random.randint(1, 6)
    dice.sort()
    return dice


def Get_High_Score(p, maxRolls):
    print("")
    print("It is " + players[p] + "'s turn")
    best = -1
    bestType = ""
    numRolls = 0
    for x in range(maxRolls):
        if x > 0:
            ans = input("Try for better? Y or N: ")
            if ans.upper() != "Y":
                break
        dice = Roll_Three_Dice()
        numRolls += 1
        print("You got: " + str(dice[0]) + " | " + str(dice[1]) + " | " + str(dice[2]))

        if dice == [4, 5, 6]:
            t = "zanzibar"
            s = 500
        elif dice[0] == dice[2]:
            t = "3 of a kind"
            s = 410 - dice[0]
        elif dice == [1, 2, 3]:
            t = "sequence"
            s = 350
        else:
            t = "regular"
            s = 0
            for d in dice:
                if d == 1:
                    s += 100
                elif d == 6:
                    s += 60
                else:
                    s += d
        print("(" + t + ", " + str(s) + ")")
        if s > best:
            best = s
            bestType = t
    scores[p] = best
    types[p] = bestType
    return numRolls


def Determine_Round_Winner():
    w = 0
    l = 0
    for i in range(len(players)):
        if scores[i] > scores[w]:
            w = i
        if scores[i] <= scores[l]:
            l = i
    print("")
    print("Round winner is " + players[w] + " and the round loser is " + players[l])
    return w, l


def Transfer_Chips(w, l):
    if types[w] == "zanzibar":
        amt = 4
    elif types[w] == "sequence":
        amt = 3
    elif types[w] == "3 of a kind":
        amt = 2
    else:
        amt = 1
    for i in range(len(players)):
        if i != l:
            tokens[i] = tokens[i] - amt
            tokens[l] = tokens[l] + amt
    print("Everybody gives " + players[l] + " " + str(amt) + " tokens")


# main part
print("Hello and welcome to my Zanzibar game!")
howMany = int(input("How many people are playing?: "))
while howMany < 2:
    print("You cant play by yourself")
    howMany = int(input("How many people are playing?: "))
for i in range(howMany):
    players.append(input("Enter name #" + str(i + 1) + ": "))
    tokens.append(20)
    scores.append(0)
    types.append("")

playing = True
while playing:
    firstRolls = Get_High_Score(0, 3)
    for i in range(1, howMany):
        Get_High_Score(i, firstRolls)

    w, l = Determine_Round_Winner()
    Transfer_Chips(w, l)

    print("=========TOKENS=========")
    for i in range(howMany):
        print(players[i] + " --> " + str(tokens[i]))
    print("========================")

    for i in range(howMany):
        if tokens[i] <= 0:
            print(players[i] + " has no tokens left. " + players[i] + " WINS!!")
            playing = False
