'''
Project 2 - Zanzibar
(model-written)
You play against Hal and however many of his friends you want.
'''
import random
import time

ROBOTS = ['Hal', 'Bender', 'Wall-E', 'R2', 'Marvin']


def Roll_Three_Dice():
    return [random.randrange(1, 7) for n in range(3)]


def rate(dice):
    # gives (level, tiebreaker)
    text = ''.join(sorted(str(d) for d in dice))
    if text == '456':
        return (4, 0)
    if text == text[0] * 3:
        return (3, -dice[0])
    if text == '123':
        return (2, 0)
    pts = 0
    for d in dice:
        if d == 1:
            d = 100
        elif d == 6:
            d = 60
        pts += d
    return (1, pts)


def words(rating):
    level, extra = rating
    if level == 4:
        return 'Zanzibar'
    elif level == 3:
        return 'trips'
    elif level == 2:
        return 'baby straight'
    return '%d pts' % extra


def Get_High_Score(who, cap):
    n = 0
    while True:
        dice = Roll_Three_Dice()
        n += 1
        rating = rate(dice)
        print('%-8s %d-%d-%d   (%s)' % (who, dice[0], dice[1], dice[2], words(rating)))
        if n >= cap:
            return rating, n
        if who == 'You':
            cmd = ''
            while cmd not in ('roll', 'stop'):
                cmd = input('roll or stop> ').strip().lower()
            if cmd == 'stop':
                return rating, n
        else:
            time.sleep(0.3)
            if rating[0] > 1:
                return rating, n


def Transfer_Chips(bank, low, stake):
    for who in bank:
        if who != low:
            bank[low] -= stake
            bank[who] += stake
    if bank[low] < 0:
        bank[low] = 0


def Determine_Round_Winner(bank, results):
    top = max(results, key=results.get)
    low = min(results, key=results.get)
    if results[top] == results[low]:
        print('Dead heat, go again.')
        return None
    stake = results[top][0]
    print('High hand: %s   Low hand: %s   Stake: %d' % (top, low, stake))
    Transfer_Chips(bank, low, stake)
    for who in bank:
        if bank[who] == 0:
            return who
    return None


def show(bank):
    print('CHIPS >> ' + ', '.join('%s=%d' % pair for pair in bank.items()))


def main():
    print('Z A N Z I B A R')
    count = 0
    while count < 1 or count > 5:
        try:
            count = int(input('How many computer opponents (1-5)? '))
        except ValueError:
            print('numbers only please')
    bank = {'You': 20}
    for name in ROBOTS[:count]:
        bank[name] = 20
    show(bank)

    champ = None
    while champ is None:
        input('\n[Enter] to throw the dice')
        results = {}
        results['You'], cap = Get_High_Score('You', 3)
        for name in ROBOTS[:count]:
            results[name] = Get_High_Score(name, cap)[0]
        champ = Determine_Round_Winner(bank, results)
        show(bank)
    print('\n%s ran out of chips and won the game!' % champ)


if __name__ == '__main__':
    main()
