# Zanzibar.py
# Description: pub dice game for 2+ people
# Inputs: how many players, their names, whether to roll
# Outputs: the dice, the chips and who won

import random

STARTING_CHIPS = 20
MAX_ROLLS = 3


def display_instructions():
    print('-' * 50)
    print('HOW IT WORKS')
    print('Everyone takes a turn with three dice.')
    print('Top hands: 4-5-6, then triples, then 1-2-3.')
    print('Otherwise add up: one=100, six=60, rest as shown.')
    print('The game stops when somebody has 0 chips,')
    print('and that person is the winner.')
    print('-' * 50)


def Roll_Three_Dice():
    first = random.choice([1, 2, 3, 4, 5, 6])
    second = random.choice([1, 2, 3, 4, 5, 6])
    third = random.choice([1, 2, 3, 4, 5, 6])
    return first, second, third


def calculate(roll):
    """returns the score and the chips that score is worth"""
    ordered = tuple(sorted(roll))
    specials = {(4, 5, 6): (480, 4), (1, 1, 1): (470, 3), (2, 2, 2): (460, 3),
                (3, 3, 3): (450, 3), (4, 4, 4): (440, 3), (5, 5, 5): (430, 3),
                (6, 6, 6): (420, 3), (1, 2, 3): (410, 2)}
    if ordered in specials:
        return specials[ordered]
    points = sum(ordered) + 99 * ordered.count(1) + 54 * ordered.count(6)
    return points, 1


def Get_High_Score(name, roll_cap):
    """lets one person take their turn"""
    results = []
    print(f'\n{name}, your go. Rolls available: {roll_cap}')
    for attempt in range(roll_cap):
        if attempt > 0:
            response = input('Use another roll (Y/N)? ').strip().upper()
            while response not in ('Y', 'N'):
                response = input('Invalid. Use another roll (Y/N)? ').strip().upper()
            if response == 'N':
                break
        roll = Roll_Three_Dice()
        results.append(calculate(roll))
        print(f'\tDice: {roll}\tScore: {results[-1][0]}')
    return max(results), len(results)


def Transfer_Chips(chips, receiver, stake):
    """moves the chips"""
    for name in chips:
        if name != receiver:
            payment = min(stake, chips[name])
            chips[name] -= payment
            chips[receiver] += payment
    print(f'{receiver} receives up to {stake} chip(s) from every other player.')


def Determine_Round_Winner(hands, chips):
    """settles the round and returns a list of anyone who won the game"""
    round_winner = max(hands, key=hands.get)
    stake = hands[round_winner][1]
    print(f'\n{round_winner} had the highest score ({hands[round_winner][0]}).')
    Transfer_Chips(chips, round_winner, stake)

    out = []
    for name in chips:
        if chips[name] == 0:
            out.append(name)
    return out


def get_players():
    while True:
        try:
            amount = int(input('How many people are playing? '))
            if amount >= 2:
                break
            print('At least two.')
        except ValueError:
            print('Whole numbers only.')
    names = []
    while len(names) < amount:
        name = input(f'Player #{len(names) + 1} name: ').strip()
        if name == '':
            name = f'Player {len(names) + 1}'
        if name in names:
            name = name + '_' + str(len(names) + 1)
        names.append(name)
    return names


def main():
    if input('Show the instructions first (Y/N)? ').strip().upper() == 'Y':
        display_instructions()
    names = get_players()
    chips = {}
    for name in names:
        chips[name] = STARTING_CHIPS

    out = []
    while not out:
        hands = {}
        hands[names[0]], roll_cap = Get_High_Score(names[0], MAX_ROLLS)
        for name in names[1:]:
            hands[name], _ = Get_High_Score(name, roll_cap)
        out = Determine_Round_Winner(hands, chips)
        print('Standings:')
        for name in names:
            print(f'\t{name}: {chips[name]}')

    for name in out:
        print(f'{name} is out of chips and has won the game!')


main()
