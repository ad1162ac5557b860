import random


def Roll_Three_Dice():
    die1 = random.randint(1, 6)
    die2 = random.randint(1, 6)
    die3 = random.randint(1, 6)
    return [die1, die2, die3]


def Calculate(dice):
    dice = sorted(dice)
    if dice == [4, 5, 6]:
        return 3000
    if dice[0] == dice[1] and dice[1] == dice[2]:
        return 2007 - dice[0]
    if dice == [1, 2, 3]:
        return 1000
    total = 0
    for d in dice:
        if d == 1:
            total = total + 100
        elif d == 6:
            total = total + 60
        else:
            total = total + d
    return total


def Get_High_Score(player, max_rolls):
    print()
    print("Player", player + 1, "it is your turn")
    rolls = 0
    again = "y"
    while again == "y":
        dice = Roll_Three_Dice()
        rolls = rolls + 1
        score = Calculate(dice)
        print("You rolled", dice[0], dice[1], dice[2])
        if score == 3000:
            print("Zanzibar!")
        elif score > 2000:
            print("Three of a kind!")
        elif score == 1000:
            print("One-two-three!")
        else:
            print("That is", score, "points")
        if rolls < max_rolls:
            again = input("Roll again? (y/n): ").lower()
        else:
            again = "n"
    return score, rolls


def Transfer_Chips(chips, loser, amount):
    for i in range(len(chips)):
        if i != loser:
            chips[i] = chips[i] - amount
            chips[loser] = chips[loser] + amount


def Determine_Round_Winner(scores, chips):
    high = max(scores)
    loser = scores.index(min(scores))
    if high == 3000:
        amount = 4
    elif high > 2000:
        amount = 3
    elif high == 1000:
        amount = 2
    else:
        amount = 1
    print()
    print("Player", scores.index(high) + 1, "wins the round")
    print("Player", loser + 1, "gets", amount, "chip(s) from each player")
    Transfer_Chips(chips, loser, amount)
    for i in range(len(chips)):
        print("Player", i + 1, "has", chips[i], "chips")
    for i in range(len(chips)):
        if chips[i] <= 0:
            print("Player", i + 1, "wins the game!")
            return True
    return False


print("Welcome to Zanzibar!")
num = int(input("How many players? "))
while num < 2:
    num = int(input("You need at least 2. How many players? "))
chips = [20] * num
done = False
while not done:
    score, limit = Get_High_Score(0, 3)
    scores = [score]
    for p in range(1, num):
        score, used = Get_High_Score(p, limit)
        scores.append(score)
    done = Determine_Round_Winner(scores, chips)
