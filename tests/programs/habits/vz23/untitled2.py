import random

print("Welcome to the game of Zanzibar")
print("Each player gets 20 chips")
print("Roll 4,5,6 to get a Zanzibar")

player_one_chips = 20
player_two_chips = 20


def Roll_Three_Dice():
    dice = random.randint(1, 6)
    dice1 = dice
    dice2 = random.randint(1, 6)
    dice3 = random.randint(1, 6)
    return dice1, dice2, dice3


def Get_High_Score(roll):
    score = 0
    if roll == (4, 5, 6):
        print("Zanzibar")
        score = 1000
    elif roll == (1, 2, 3):
        print("1 2 3")
        score = 500
    else:
        if 1 in roll:
            score = score + 100
        if 6 in roll:
            score = score + 60
        if 2 in roll:
            score = score + 2
        if 3 in roll:
            score = score + 3
        if 4 in roll:
            score = score + 4
        if 5 in roll:
            score = score + 5
    return score


def Transfer_Chips(winner):
    if winner == "one":
        player_one_chips = player_one_chips - 1
        player_two_chips = player_two_chips + 1
    else:
        player_two_chips = player_two_chips - 1
        player_one_chips = player_one_chips + 1


def Determine_Round_Winner(one, two):
    if one > two:
        print("Player one wins the round")
        Transfer_Chips("one")
    else:
        print("Player two wins the round")
        Transfer_Chips("two")


while player_one_chips > 0 or player_two_chips > 0:
    go = input("Player one ready? ")
    roll = Roll_Three_Dice()
    print("Player one rolled", roll)
    one = Get_High_Score(roll)
    print("score", one)
    go = input("Player two ready? ")
    roll = Roll_Three_Dice()
    print("Player two rolled", roll)
    two = Get_High_Score(roll)
    print("score", two)
    Determine_Round_Winner(one, two)
    print("Player one chips", player_one_chips)
    print("Player two chips", player_two_chips)
