# ZANZIBAR
# three players: you, and two bots
# the bots save a pair if they have one and roll the other die

import random

you = 20
bot_a = 20
bot_b = 20


def Roll_Three_Dice():
    return [random.randint(1, 6) for i in range(3)]


def worth(d):
    if 4 in d and 5 in d and 6 in d:
        return 700
    if d[0] == d[1] == d[2]:
        return 607 - d[0]
    if 1 in d and 2 in d and 3 in d:
        return 500
    t = 0
    for x in d:
        if x == 1:
            t += 100
        if x == 6:
            t += 60
        if x > 1 and x < 6:
            t += x
    return t


def say(w):
    if w == 700:
        return 'Zanzibar'
    if w > 600:
        return 'trips'
    if w == 500:
        return '1 2 3'
    return str(w) + ' pts'


def find_pair(d):
    for x in d:
        if d.count(x) == 2:
            return x
    return 0


def Get_High_Score(name, most):
    d = Roll_Three_Dice()
    n = 1
    print(name, '->', d, say(worth(d)))
    while n < most:
        if name == 'You':
            if input('go again? y or n: ') != 'y':
                break
            saved = input('numbers you want to save (blank for none): ').split()
            left = d[:]
            d = []
            for s in saved:
                if int(s) in left:
                    left.remove(int(s))
                    d.append(int(s))
        else:
            if worth(d) >= 200:
                break
            pair = find_pair(d)
            d = []
            if pair != 0:
                print(name, 'saves the pair of', str(pair) + 's')
                d = [pair, pair]
        while len(d) < 3:
            d.append(random.randint(1, 6))
        n += 1
        print(name, '->', d, say(worth(d)))
    return worth(d), n


def Transfer_Chips(loser, c):
    global you, bot_a, bot_b
    if loser == 'You':
        you += c * 2
        bot_a -= c
        bot_b -= c
    elif loser == 'Bot A':
        bot_a += c * 2
        you -= c
        bot_b -= c
    elif loser == 'Bot B':
        bot_b += c * 2
        you -= c
        bot_a -= c


def Determine_Round_Winner(y, a, b):
    if y >= a and y >= b:
        print('best hand: You')
    elif a >= b:
        print('best hand: Bot A')
    else:
        print('best hand: Bot B')

    if b <= a and b <= y:
        loser = 'Bot B'
    elif a <= y:
        loser = 'Bot A'
    else:
        loser = 'You'

    top = max(y, a, b)
    c = 1
    if top == 700:
        c = 4
    elif top > 600:
        c = 3
    elif top == 500:
        c = 2
    print('worst hand:', loser, '(takes', c, 'from the other two)')
    Transfer_Chips(loser, c)
    return you <= 0 or bot_a <= 0 or bot_b <= 0


r = 0
over = False
print('Zanzibar! you are playing Bot A and Bot B')
while over == False:
    r += 1
    print('\n=== round', r, '===')
    y, limit = Get_High_Score('You', 3)
    a, unused = Get_High_Score('Bot A', limit)
    b, unused = Get_High_Score('Bot B', limit)
    over = Determine_Round_Winner(y, a, b)
    print('chips | You:', you, '| Bot A:', bot_a, '| Bot B:', bot_b)

print()
if you <= 0:
    print('You won the game!')
if bot_a <= 0:
    print('Bot A won the game!')
if bot_b <= 0:
    print('Bot B won the game!')
