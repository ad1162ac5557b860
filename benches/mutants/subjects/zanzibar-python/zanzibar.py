import random


def Roll_Three_Dice():
    dice = []
    for i in range(3):
        dice.append(random.randint(1, 6))
    return dice


def score_dice(dice):
    dice = sorted(dice)
    if dice == [4, 5, 6]:
        return 3000
    if dice[0] == dice[1] and dice[1] == dice[2]:
        return 2007 - dice[0]
    if dice == [1, 2, 3]:
        return 1000
    total = 0
    for die in dice:
        if die == 1:
            total += 100
        elif die == 6:
            total += 60
        else:
            total += die
    return total


def describe(score):
    if score == 3000:
        return "Zanzibar!"
    if score > 2000:
        return "three of a kind"
    if score == 1000:
        return "one-two-three"
    return str(score) + " points"


def Get_High_Score(player, limit):
    #@ print("@turn", player)
    print("Player", player + 1, "has the dice.")
    best = 0
    rolls = 0
    while rolls < limit:
        dice = Roll_Three_Dice()
        rolls += 1
        score = score_dice(dice)
        #@ print("@dice", dice)
        print("You rolled", dice, "-", describe(score))
        if score > best:
            best = score
        if rolls < limit:
            #@ print("@ask roll")
            answer = input("Roll again? (y/n) ")
            if answer.lower() != "y":
                break
    return best, rolls


def Transfer_Chips(chips, loser, amount):
    for i in range(len(chips)):
        if i != loser:
            chips[i] -= amount
            chips[loser] += amount


def Determine_Round_Winner(scores, chips):
    high = max(scores)
    low = min(scores)
    loser = scores.index(low)
    amount = 1
    if high == 3000:
        amount = 4
    elif high > 2000:
        amount = 3
    elif high == 1000:
        amount = 2
    print("Player", loser + 1, "is lowest and takes", amount, "from everyone else.")
    Transfer_Chips(chips, loser, amount)
    winners = []
    for i in range(len(chips)):
        print("Player", i + 1, "chips:", chips[i])
        if chips[i] <= 0:
            winners.append(i)
    return winners


def main():
    print("Welcome to Zanzibar!")
    count = 0
    while count < 2:
        #@ print("@ask players")
        text = input("How many players? ")
        if text.isdigit():
            count = int(text)
    chips = [20] * count
    print("Starting chips:", chips)
    winners = []
    while len(winners) == 0:
        #@ print("@round", chips)
        scores = []
        limit = 3
        for player in range(count):
            best, rolls = Get_High_Score(player, limit)
            scores.append(best)
            if player == 0:
                limit = rolls
        winners = Determine_Round_Winner(scores, chips)
        #@ print("@paid", chips)
    for player in winners:
        print("Player", player + 1, "wins the game!")


main()
