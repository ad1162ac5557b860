# Program: Zanzibar
# Purpose: practice with loops and functions
# The first player says how many rolls to take (1 to 3). Everybody gets
# that many and their highest roll is their score.

import random


def show_rules():
    print("Get rid of all your chips to win.")
    print("Best to worst: 4-5-6, three of a kind (ones are best), 1-2-3, then points.")
    print("Ones are worth 100, sixes are worth 60, the rest are face value.")
    print("The lowest hand takes chips from everybody else.")


# Rolls the dice and returns them in a list
def Roll_Three_Dice():
    dice = [0, 0, 0]
    for index in range(3):
        dice[index] = random.randint(1, 6)
    return dice


# Works out the score and the name of a roll
def calculate(dice):
    if 4 in dice and 5 in dice and 6 in dice:
        return 1000, 'a Zanzibar'
    elif dice[0] == dice[1] == dice[2]:
        return 1000 - dice[0] * 10, 'three of a kind'
    elif 1 in dice and 2 in dice and 3 in dice:
        return 500, 'a small straight'
    points = dice.count(1) * 100 + dice.count(6) * 60
    for die in dice:
        if 2 <= die <= 5:
            points += die
    return points, format(points, 'd') + ' points'


# Takes one player's turn
def Get_High_Score(name, number_of_rolls):
    input(name + ', press Enter to roll the dice.')
    high_score = 0
    high_name = ''
    for count in range(number_of_rolls):
        dice = Roll_Three_Dice()
        score, score_name = calculate(dice)
        print('\tRoll #', count + 1, ': ', dice[0], ', ', dice[1], ', ', dice[2], sep='')
        if score > high_score:
            high_score = score
            high_name = score_name
    print('\tThe high score for', name, 'is', high_name)
    return high_score


# Moves the chips to the loser
def Transfer_Chips(chips, loser, high_score):
    if high_score == 1000:
        owed = 4
    elif high_score > 500:
        owed = 3
    elif high_score == 500:
        owed = 2
    else:
        owed = 1
    for index in range(len(chips)):
        for chip in range(owed):
            if index != loser and chips[index] > 0:
                chips[index] -= 1
                chips[loser] += 1


# Finds the round winner, and returns the game winner or -1
def Determine_Round_Winner(names, chips, scores):
    loser = 0
    for index in range(len(scores)):
        if scores[index] <= scores[loser]:
            loser = index
    print(names[scores.index(max(scores))], 'won this round and', names[loser], 'lost it.')
    Transfer_Chips(chips, loser, max(scores))
    winner = -1
    for index in range(len(chips)):
        print(names[index], 'now has', chips[index], 'chips.')
        if chips[index] == 0 and (winner == -1 or scores[index] > scores[winner]):
            winner = index
    return winner


def main():
    if input('Do you want to see the rules? (y/n) ') == 'y':
        show_rules()
    total = int(input('How many people are playing? '))
    while total < 2:
        total = int(input('ERROR: You need 2 or more. How many people are playing? '))
    names = []
    chips = []
    for index in range(total):
        names.append(input('What is the name of player ' + str(index + 1) + '? '))
        chips.append(20)
    winner = -1
    while winner == -1:
        print()
        rolls = input(names[0] + ', how many times will you roll (1-3)? ')
        while rolls not in ['1', '2', '3']:
            rolls = input('ERROR: Enter 1, 2 or 3: ')
        scores = []
        for name in names:
            scores.append(Get_High_Score(name, int(rolls)))
        winner = Determine_Round_Winner(names, chips, scores)
    print()
    print('The winner of the game is ' + names[winner] + '!')


main()
