'''
Chapter 7 project: Cthulhu Dice
Each player is stored as a dictionary inside of a list.
'''
import random


def make_players():
    players = []
    my_name = input('Name your cultist: ')
    if my_name == '':
        my_name = 'Cultist'
    players.append({'name': my_name, 'tokens': 3, 'ai': False})
    for n in range(2, 5):
        players.append({'name': 'Robot ' + str(n), 'tokens': 3, 'ai': True})
    return players


def print_players(players):
    print()
    print('{:<4}{:<15}{}'.format('No.', 'Name', 'Tokens'))
    number = 1
    for p in players:
        print('{:<4}{:<15}{}'.format(number, p['name'], p['tokens']))
        number += 1
    print()


def roll_die():
    r = random.random()
    if r < 5 / 12:
        return 'Yellow Sign'
    elif r < 9 / 12:
        return 'Tentacle'
    elif r < 10 / 12:
        return 'Elder Sign'
    elif r < 11 / 12:
        return 'Cthulhu'
    else:
        return 'Eye'


def player_roll(p):
    if not p['ai']:
        input('Hit enter to roll the die. ')
    symbol = roll_die()
    print(p['name'], 'rolls a(n)', symbol)

    if p['ai']:
        while symbol == 'Eye':
            symbol = roll_die()
            print(p['name'], 'tries again and rolls a(n)', symbol)
    elif symbol == 'Eye':
        letters = {'Y': 'Yellow Sign', 'T': 'Tentacle', 'E': 'Elder Sign', 'C': 'Cthulhu'}
        pick = ''
        while pick not in letters:
            pick = input('Y = Yellow Sign, T = Tentacle, E = Elder Sign, C = Cthulhu. Which? ').upper()
        symbol = letters[pick]
    return symbol


def get_victim(players, caster):
    if caster['ai']:
        victim = None
        for p in players:
            if p is not caster:
                if victim is None or p['tokens'] > victim['tokens']:
                    victim = p
        return victim

    while True:
        choice = input('Enter the No. of the player to attack: ')
        if choice not in ['2', '3', '4']:
            print('It has to be 2, 3 or 4.')
        elif players[int(choice) - 1]['tokens'] < 1:
            print('Mad players can not be the victim.')
        else:
            return players[int(choice) - 1]


def tokens_in_play(players):
    total = 0
    for p in players:
        total += p['tokens']
    return total


def do_symbol(players, roller, other, caster, victim):
    symbol = player_roll(roller)
    if symbol == 'Yellow Sign' and other['tokens'] > 0:
        other['tokens'] -= 1
        print('\t' + other['name'], 'gives a token to Cthulhu')
    elif symbol == 'Tentacle' and victim['tokens'] > 0:
        victim['tokens'] -= 1
        if caster['tokens'] == 0:
            print('\t' + victim['name'], 'gives a token to Cthulhu')
        else:
            caster['tokens'] += 1
            print('\t' + victim['name'], 'gives a token to', caster['name'])
    elif symbol == 'Elder Sign' and tokens_in_play(players) < 18:
        roller['tokens'] += 1
        print('\tCthulhu gives a token to', roller['name'])
    elif symbol == 'Cthulhu':
        for p in players:
            if p['tokens'] > 0:
                p['tokens'] -= 1
        print('\tAll players give a token to Cthulhu')
    else:
        print('\tNo effect')


def number_sane(players):
    return len([p for p in players if p['tokens'] > 0])


def find_winner(players):
    winner = players[0]
    for p in players:
        if p['tokens'] > winner['tokens']:
            winner = p
    return winner


def main():
    print('CTHULHU DICE')
    print('------------')
    players = make_players()
    print_players(players)

    index = 0
    while number_sane(players) > 1:
        caster = players[index]
        victim = get_victim(players, caster)
        print(caster['name'], 'chooses', victim['name'], 'as the victim')
        do_symbol(players, caster, victim, caster, victim)
        print('Counterattack by', victim['name'])
        do_symbol(players, victim, caster, caster, victim)
        print_players(players)
        index = (index + 1) % 4

    winner = find_winner(players)
    if winner is None:
        print('The whole table is mad, so Cthulhu wins.')
    else:
        print('Congratulations,', winner['name'], 'wins.')


if __name__ == '__main__':
    main()
