import random as r

names = []
chips = []


# rolls the dice
def Roll_Three_Dice():
    roll = [0, 0, 0]
    for x in range(0, 3):
        roll[x] = r.randint(1, 6)
    return roll


# turns a roll into a number that can be compared
def Score(roll):
    copy = roll[:]
    copy.sort()
    special = {"[4, 5, 6]": 1100, "[1, 1, 1]": 1060, "[2, 2, 2]": 1050, "[3, 3, 3]": 1040,
               "[4, 4, 4]": 1030, "[5, 5, 5]": 1020, "[6, 6, 6]": 1010, "[1, 2, 3]": 1000}
    if str(copy) in special:
        return special[str(copy)]
    s = 0
    for x in copy:
        if x == 1:
            s += 100
        elif x == 6:
            s += 60
        else:
            s += x
    return s


# keeps rolling until the score is good enough
def Get_High_Score(most):
    n = 0
    s = 0
    while n < most and s < 160:
        roll = Roll_Three_Dice()
        s = Score(roll)
        n += 1
        print("\troll #" + str(n) + " was", roll, "score", s)
    return [s, n]


# moves the chips
def Transfer_Chips(low, howMany):
    for x in range(len(chips)):
        chips[x] -= howMany
    chips[low] += howMany * len(chips)
    print(names[low], "has the lowest score and takes", howMany, "from everyone else")


# finds who won
def Determine_Round_Winner(scores):
    low = 0
    high = 0
    for x in range(len(scores)):
        if scores[x] <= scores[low]:
            low = x
        if scores[x] > scores[high]:
            high = x
    print(names[high], "has the highest score")
    if scores[high] == 1100:
        Transfer_Chips(low, 4)
    elif scores[high] > 1000:
        Transfer_Chips(low, 3)
    elif scores[high] == 1000:
        Transfer_Chips(low, 2)
    else:
        Transfer_Chips(low, 1)
    return min(chips) <= 0


while True:
    name = input("Enter a player name (leave blank when finished): ")
    if name != "":
        names.append(name)
        chips.append(20)
    elif len(names) >= 2:
        break
    else:
        print("Need at least two players")

gameOver = False
while not gameOver:
    input("\nhit enter for the next round")
    scores = []
    most = 3
    for i in range(len(names)):
        print(names[i] + " (" + str(chips[i]) + " chips)")
        result = Get_High_Score(most)
        scores.append(result[0])
        if i == 0:
            most = result[1]
    gameOver = Determine_Round_Winner(scores)

print("\nFINAL RESULTS")
for i in range(len(names)):
    print(names[i], "-", max(chips[i], 0), "chips")
for i in range(len(names)):
    if chips[i] <= 0:
        print(names[i], "WINS!")
