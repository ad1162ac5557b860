from random import random


def Roll_Three_Dice():
    return sorted([int(random() * 6) + 1 for _ in range(3)], reverse=True)


def hand_value(d):
    if d == [6, 5, 4]:
        return 10000
    if d[0] == d[2]:
        return 9000 - 1000 * d[0]
    if d == [3, 2, 1]:
        return 2000
    worth = {1: 100, 6: 60}
    return sum(worth.get(x, x) for x in d)


def hand_name(value):
    if value == 10000:
        return "Zanzibar"
    if value >= 3000:
        return "Triple"
    if value == 2000:
        return "Straight"
    return "{} points".format(value)
