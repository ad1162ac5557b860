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
        print("points:", points)
        if points > best:
            best = points
    return best

def check_combo(roll):
    # TODO 456 and triples and 123
    pass

def Transfer_Chips(winner):
    global p1chips, p2chips
    if winner == 1:
        p1chips = p1chips - 1
        p2chips = p2chips + 1
    if winner == 2:
        p2chips = p2chips - 1
        p1chips = p1chips + 1

def Determine_Round_Winner(s1, s2):
    if s1 > s2:
        print("Player 1 wins the round")
        Transfer_Chips(1)
    elif s2 > s1:
        print("Player 2 wins the round")
        Transfer_Chips(2)
    else:
        print("its a tie")

print("ZANZIBAR")
print("--------")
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
#while p1chips > 0:
#    Get_High_Score()
print("Thanks for playing")
