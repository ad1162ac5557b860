# Zanzibar dice game
import random


def Roll_Three_Dice():
    die1 = random.randint(1, 6)
    die2 = random.randint(1, 6)
    die3 = random.randint(1, 6)
    return [die1, die2, die3]


def Score_Dice(dice):
    # combinations get big numbers so they beat any points total
    ordered = sorted(dice)
    if ordered == [4, 5, 6]:
        return 3000
    if ordered[0] == ordered[2]:
        return 2007 - ordered[0]
    if ordered == [1, 2, 3]:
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


def Describe(score):
    if score == 3000:
        return "Zanzibar!"
    if score > 2000:
        return "three of a kind"
    if score == 1000:
        return "the 1-2-3 combination"
    return str(score) + " points"


def Get_High_Score(player, max_rolls):
    print("\nPlayer", player + 1, "it is your turn. Rolls allowed:", max_rolls)
    rolls = 0
    again = "y"
    while again == "y" and rolls < max_rolls:
        dice = Roll_Three_Dice()
        rolls += 1
        score = Score_Dice(dice)
        print("You rolled", dice, "which is", Describe(score))
        if rolls < max_rolls:
            again = input("Roll again? (y/n): ").lower()
            while again != "y" and again != "n":
                again = input("Please type y or n: ").lower()
    return score, rolls


def Transfer_Chips(chips, loser, amount):
    for i in range(len(chips)):
        if i != loser:
            paid = min(amount, chips[i])
            chips[i] -= paid
            chips[loser] += paid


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
    print("\nPlayer", scores.index(high) + 1, "wins the round.")
    print("Player", loser + 1, "had the lowest score and takes", amount, "chip(s) from each player.")
    Transfer_Chips(chips, loser, amount)
    for i in range(len(chips)):
        print("Player", i + 1, "chips:", chips[i])
    if 0 in chips:
        print("Player", chips.index(0) + 1, "has no chips left and wins the game!")
        return True
    return False


def main():
    print("Welcome to Zanzibar!")
    answer = input("How many players? ")
    while not answer.isdigit() or int(answer) < 2:
        answer = input("Enter a number that is 2 or more: ")
    chips = [20] * int(answer)
    game_over = False
    while not game_over:
        score, limit = Get_High_Score(0, 3)
        scores = [score]
        for player in range(1, len(chips)):
            score, used = Get_High_Score(player, limit)
            scores.append(score)
        game_over = Determine_Round_Winner(scores, chips)


main()
