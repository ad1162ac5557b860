#zanzibar game
#i ran out of time on the chips part sorry
import random

player1_chips = 20
player2_chips = 20

def Roll_Three_Dice():
    a = random.randint(1,6)
    b = random.randint(1,6)
    c = random.randint(1,6)
    return [a,b,c]

def Get_High_Score():
    highest = 0
    for x in range(3):
        dice = Roll_Three_Dice()
        print("You rolled", dice)
        total = 0
        for d in dice:
            if d == 1:
                total = total + 100
            if d == 2:
                total = total + 2
            if d == 3:
                total = total + 3
            if d == 4:
                total = total + 4
            if d == 5:
                total = total + 5
            if d == 6:
                total = total + 60
        if sorted(dice) == [4,5,6]:
            print("Zanzibar!")
        if sorted(dice) == [1,2,3]:
            print("one two three!")
        if dice[0] == dice[1] and dice[1] == dice[2]:
            print("three of a kind!")
        print("score is", total)
        if total > highest:
            highest = total
    return highest

def Transfer_Chips(winner, loser):
    winner = winner - 1
    loser = loser + 1
    #TODO 2 3 and 4 chips

def Determine_Round_Winner(score1, score2):
    if score1 > score2:
        print("Player 1 wins the round")
        Transfer_Chips(player1_chips, player2_chips)
    elif score2 > score1:
        print("Player 2 wins the round")
        Transfer_Chips(player2_chips, player1_chips)
    else:
        print("its a tie")

def check_game_over():
    pass

print("Lets play Zanzibar")
print("")
input("Player 1 press enter to roll ")
s1 = Get_High_Score()
print("Player 1 high score:", s1)
print("")
input("Player 2 press enter to roll ")
s2 = Get_High_Score()
print("Player 2 high score:", s2)
print("")
Determine_Round_Winner(s1, s2)
print("Player 1 chips:", player1_chips)
print("Player 2 chips:", player2_chips)
print("Thanks for playing")
