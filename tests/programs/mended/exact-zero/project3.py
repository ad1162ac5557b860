#zanzibar project
#i ran out of time on the loop part sorry
import random

p1chips = 20
p2chips = 20

def Roll_Three_Dice():
    x = random.randint(1,6)
    y = random.randint(1,6)
    z = random.randint(1,6)
    return [x,y,z]

def Get_High_Score():
    best = 0
    for i in range(3):
        roll = Roll_Three_Dice()
        print("you rolled", roll)
        points = 0
        for d in roll:
            if d == 1:
                points += 100
            elif d == 6:
                points += 60
            else:
                points += d
        if check_combo(roll) > 0:
            points = check_combo(roll)
        print("points:", points)
        if points > best:
            best = points
    return best

def check_combo(roll):
    roll = sorted(roll)
    if roll[0] == roll[2]:
        return 2007 - roll[0]
    if roll == [1,2,3]:
        return 1000
    if roll == [4,5,6]:
        return 3000
    return 0

def Transfer_Chips(winner, score):
    global p1chips, p2chips
    n = 1
    if score == 3000:
        n = 4
    elif score > 2000:
        n = 3
    elif score == 1000:
        n = 2
    if winner == 1:
        p1chips = p1chips - n
        p2chips = p2chips + n
    if winner == 2:
        p2chips = p2chips - n
        p1chips = p1chips + n

def Determine_Round_Winner(s1, s2):
    if s1 > s2:
        print("Player 1 wins the round")
        Transfer_Chips(1, s1)
    elif s2 > s1:
        print("Player 2 wins the round")
        Transfer_Chips(2, s2)
    else:
        print("its a tie")

print("ZANZIBAR")
print("--------")
while p1chips > 0 and p2chips > 0:
    input("Player 1 hit enter to roll")
    score1 = Get_High_Score()
    print("Player 1 high score is", score1)
    print()
    input("Player 2 hit enter to roll")
    score2 = Get_High_Score()
    print("Player 2 high score is", score2)
    print()
    Determine_Round_Winner(score1, score2)
    print("Player 1 chips:", p1chips)
    print("Player 2 chips:", p2chips)
if p1chips == 0:
    print("Player 1 wins the game")
if p2chips == 0:
    print("Player 2 wins the game")
print("Thanks for playing")

