# Lab 10
# Zanzibar
import random

ZANZIBAR = 500
TRIPLE = 400
STRAIGHT = 200

def instructions():
    print("*******************************************")
    print("*              Z A N Z I B A R            *")
    print("* 4,5,6 beats three of a kind beats 1,2,3 *")
    print("* otherwise add up your points            *")
    print("* lose all of your chips to win           *")
    print("*******************************************")

def Roll_Three_Dice():
    d_1 = random.randint(1, 6)
    d_2 = random.randint(1, 6)
    d_3 = random.randint(1, 6)
    return [d_1, d_2, d_3]

def Get_High_Score(player_name, roll_cap):
    roll_num = 0
    keep_going = 'y'
    while keep_going == 'y':
        input(player_name + ', press ENTER to roll')
        roll = Roll_Three_Dice()
        roll_num += 1
        print('You got', roll)
        if sorted(roll) == [4, 5, 6]:
            score, worth = ZANZIBAR, 4
            print('Zanzibar!')
        elif roll.count(roll[0]) == 3:
            score, worth = TRIPLE + 7 - roll[0], 3
            print('Three of a kind!')
        elif sorted(roll) == [1, 2, 3]:
            score, worth = STRAIGHT, 2
            print('1,2,3!')
        else:
            score, worth = 0, 1
            for face in roll:
                if face == 1:
                    face = 100
                if face == 6:
                    face = 60
                score += face
            print('That is', score, 'points')
        if roll_num < roll_cap:
            keep_going = input('Try again? You lose this roll. (y/n) ')
        else:
            keep_going = 'n'
    return score, worth, roll_num

def Transfer_Chips(chip_list, winner, worth):
    chip_list[winner] -= worth
    chip_list[1 - winner] += worth

def Determine_Round_Winner(names, chip_list, score_1, worth_1, score_2, worth_2):
    # second player has to actually beat the first
    if score_2 > score_1:
        print(names[1], 'wins the round')
        Transfer_Chips(chip_list, 1, worth_2)
    else:
        print(names[0], 'wins the round')
        Transfer_Chips(chip_list, 0, worth_1)
    for i in range(2):
        print(names[i], 'now has', max(chip_list[i], 0), 'chips')
    for i in range(2):
        if chip_list[i] < 1:
            print('Congratulations', names[i], 'you won the game!')
            return True
    return False

def main():
    instructions()
    names = [input('First player name: '), input('Second player name: ')]
    chip_list = [20, 20]
    game_won = False
    while game_won == False:
        print()
        score_1, worth_1, cap = Get_High_Score(names[0], 3)
        score_2, worth_2, cap = Get_High_Score(names[1], cap)
        game_won = Determine_Round_Winner(names, chip_list, score_1, worth_1, score_2, worth_2)

main()
