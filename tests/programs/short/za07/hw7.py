import random

p1_chips = 20
p2_chips = 20


def Roll_Three_Dice():
    a = random.randint(1, 6)
    b = random.randint(1, 6)
    c = random.randint(1, 6)
    return a, b, c


def die_points(x):
    if x == 1:
        return 100
    if x == 6:
        return 60
    return x


def Get_High_Score(times):
    high = 0
    for i in range(times):
        a, b, c = Roll_Three_Dice()
        print("Die 1:", a, " Die 2:", b, " Die 3:", c)
        different = a != b and b != c and a != c
        if different and a + b + c == 15:
            score = 508
        elif a == 1 and b == 1 and c == 1:
            score = 507
        elif a == 2 and b == 2 and c == 2:
            score = 506
        elif a == 3 and b == 3 and c == 3:
            score = 505
        elif a == 4 and b == 4 and c == 4:
            score = 504
        elif a == 5 and b == 5 and c == 5:
            score = 503
        elif a == 6 and b == 6 and c == 6:
            score = 502
        elif different and a + b + c == 6:
            score = 501
        else:
            score = die_points(a) + die_points(b) + die_points(c)
        if score > high:
            high = score
    print("High score:", high)
    return high


def Transfer_Chips(winner, amount):
    global p1_chips, p2_chips
    if winner == 1:
        p1_chips -= amount
        p2_chips += amount
    else:
        p2_chips -= amount
        p1_chips += amount


def Determine_Round_Winner(score1, score2):
    if score1 == score2:
        print("Tie! Play the round again.")
        return 0
    if score1 > score2:
        winner = 1
        top = score1
    else:
        winner = 2
        top = score2
    if top == 508:
        amount = 4
    elif top >= 502:
        amount = 3
    elif top == 501:
        amount = 2
    else:
        amount = 1
    print("Player " + str(winner) + " wins the round and gives away " + str(amount))
    Transfer_Chips(winner, amount)
    print("Player 1 chips = " + str(p1_chips))
    print("Player 2 chips = " + str(p2_chips))
    if p1_chips <= 0:
        return 1
    if p2_chips <= 0:
        return 2
    return 0


print("ZANZIBAR for two players")
champion = 0
while champion == 0:
    print("*************************")
    times = input("Player 1, how many times do you want to roll (1-3)? ")
    while times != "1" and times != "2" and times != "3":
        times = input("Please type 1, 2 or 3: ")
    print("Player 1 rolls:")
    s1 = Get_High_Score(int(times))
    print("Player 2 rolls:")
    s2 = Get_High_Score(int(times))
    champion = Determine_Round_Winner(s1, s2)
print("Player " + str(champion) + " got rid of all their chips and is the winner")
