# Program: Zanzibar
# Purpose: play the dice game Zanzibar against the computer
# Input:   your name and if you want to stay or roll
# Output:  the dice, the chips, and who won

import random


# This function shows the directions
def directions():
    print('~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~')
    print('                 ZANZIBAR')
    print('~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~')
    print('You and the computer both have 20 chips.')
    print('Win a round and you get to give some away.')
    print('Whoever runs out first is the champion.')
    print()


# This function rolls the dice
def Roll_Three_Dice():
    first = random.randrange(1, 7)
    second = random.randrange(1, 7)
    third = random.randrange(1, 7)
    return [first, second, third]


# This function finds out what type of hand it is
def hand_type(roll):
    if 4 in roll and 5 in roll and 6 in roll:
        return 'Zanzibar'
    elif roll[0] == roll[1] and roll[1] == roll[2]:
        return 'Three of a kind'
    elif 1 in roll and 2 in roll and 3 in roll:
        return 'Straight'
    else:
        return 'Points'


# This function gives the hand a number so I can compare them
def hand_score(roll):
    kind = hand_type(roll)
    if kind == 'Zanzibar':
        return 999
    if kind == 'Three of a kind':
        return 888
    if kind == 'Straight':
        return 777
    points = 0
    if 1 in roll:
        points += 100
    if 6 in roll:
        points += 60
    for number in roll:
        if number != 1 and number != 6:
            points += number
    return points


# This function does a whole turn
def Get_High_Score(who, is_computer, tries):
    count = 0
    while True:
        roll = Roll_Three_Dice()
        count += 1
        score = hand_score(roll)
        print(who, 'threw', roll, '-', hand_type(roll), '- score', score)
        if count == tries:
            break
        if is_computer:
            if score >= 150:
                print('Computer stays.')
                break
        else:
            choice = input('Do you want to "stay" or "roll"? ').lower()
            while choice != 'stay' and choice != 'roll':
                choice = input('ERROR: enter stay or roll: ').lower()
            if choice == 'stay':
                break
    return score, count


# This function moves the chips
def Transfer_Chips(giver, taker, score):
    if score == 999:
        amount = 4
    elif score == 888:
        amount = 3
    elif score == 777:
        amount = 2
    else:
        amount = 1
    if amount > giver:
        amount = giver
    print('Chips handed over:', amount)
    return giver - amount, taker + amount


# This function sees who won
def Determine_Round_Winner(name, my_score, cpu_score, mine, cpu):
    if my_score > cpu_score:
        print(name, 'wins the round!')
        mine, cpu = Transfer_Chips(mine, cpu, my_score)
    elif cpu_score > my_score:
        print('Computer wins the round!')
        cpu, mine = Transfer_Chips(cpu, mine, cpu_score)
    else:
        print('Draw!')
    print(name + "'s chips:", mine)
    print("Computer's chips:", cpu)
    if mine == 0:
        print('Congratulations', name + ', you are the champion!')
    elif cpu == 0:
        print('The Computer is the champion. Better luck next time.')
    return mine, cpu


def main():
    directions()
    name = input('What is your name? ')
    mine = 20
    cpu = 20
    while mine > 0 and cpu > 0:
        input('\nPress Enter to throw the dice...')
        my_score, tries = Get_High_Score(name, False, 3)
        cpu_score, tries = Get_High_Score('Computer', True, tries)
        mine, cpu = Determine_Round_Winner(name, my_score, cpu_score, mine, cpu)


# Call the main function
main()
