# Lab 7 - Zanzibar
# two people share the keyboard and try to lose all their chips

import random

p1_chips = 20
p2_chips = 20


def Roll_Three_Dice():
    d1 = random.randint(1, 6)
    d2 = random.randint(1, 6)
    d3 = random.randint(1, 6)
    return [d1, d2, d3]


def score_it(dice):
    s = sorted(dice)
    if s == [4, 5, 6]:
        return 1000, "Zanzibar"
    if s[0] == s[1] and s[1] == s[2]:
        return 507 - s[0], "three of a kind"
    if s == [1, 2, 3]:
        return 200, "1-2-3"
    total = 0
    for d in s:
        if d == 1:
            total = total + 100
        elif d == 6:
            total = total + 60
        else:
            total = total + d
    return total, "points"


def Get_High_Score(name, allowed):
    high = 0
    high_type = ""
    used = 0
    again = "y"
    while again == "y" and used < allowed:
        dice = Roll_Three_Dice()
        used = used + 1
        score, kind = score_it(dice)
        print(name, "rolled", dice, "-", kind, "(" + str(score) + ")")
        if score > high:
            high = score
            high_type = kind
        if used < allowed:
            again = input("Roll again? (y/n) ")
    print(name + "'s high score is", high)
    print()
    return high, high_type, used


def Transfer_Chips(giver, kind):
    global p1_chips, p2_chips
    if kind == "Zanzibar":
        amount = 4
    elif kind == "three of a kind":
        amount = 3
    elif kind == "1-2-3":
        amount = 2
    else:
        amount = 1

    if giver == 1:
        p1_chips = p1_chips - amount
        p2_chips = p2_chips + amount
        print(name1, "hands", amount, "chip(s) to", name2)
    if giver == 2:
        p2_chips = p2_chips - amount
        p1_chips = p1_chips + amount
        print(name2, "hands", amount, "chip(s) to", name1)


def Determine_Round_Winner(score1, type1, score2, type2):
    if score1 > score2:
        print(name1, "takes the round!")
        Transfer_Chips(1, type1)
    elif score2 > score1:
        print(name2, "takes the round!")
        Transfer_Chips(2, type2)
    else:
        print("Same score, nothing happens.")

    if p1_chips <= 0:
        return name1
    if p2_chips <= 0:
        return name2
    return None


print("*** ZANZIBAR ***")
name1 = input("Player 1 name: ")
name2 = input("Player 2 name: ")
champion = None
round_num = 0

while champion == None:
    round_num += 1
    print()
    print("------ Round", round_num, "------")
    score1, type1, rolls = Get_High_Score(name1, 3)
    print(name2, "gets", rolls, "roll(s) to beat that")
    score2, type2, rolls2 = Get_High_Score(name2, rolls)
    champion = Determine_Round_Winner(score1, type1, score2, type2)
    # print(score1, score2, rolls, rolls2)
    print(name1, "has", p1_chips, "chips")
    print(name2, "has", p2_chips, "chips")

print()
print(champion, "got rid of every chip and WINS THE GAME!!")
