# Cthulhu Dice
# Chapter 5 project
import random

print("WELCOME TO CTHULHU DICE")
print("You are player 1. Try to stay sane!")

p1 = 3
p2 = 3
p3 = 3
p4 = 3
turn = 1
still_sane = 4

while still_sane > 1:
    print()
    print("Player 1:", p1, " Player 2:", p2, " Player 3:", p3, " Player 4:", p4)
    print("It is player", turn, "'s turn")

    # pick the victim
    if turn == 1:
        victim = int(input("Who do you want to attack? (2, 3 or 4) "))
        while not ((victim == 2 and p2 > 0) or (victim == 3 and p3 > 0) or (victim == 4 and p4 > 0)):
            victim = int(input("You cant attack that player. Pick again: "))
    else:
        most = 0
        if p1 > most:
            most = p1
            victim = 1
        if p2 > most and turn != 2:
            most = p2
            victim = 2
        if p3 > most and turn != 3:
            most = p3
            victim = 3
        if p4 > most and turn != 4:
            most = p4
            victim = 4
    print("Player", turn, "attacks player", victim)

    # how much each one goes up or down
    for roller in (turn, victim):
        if turn == 1:
            c = p1
        elif turn == 2:
            c = p2
        elif turn == 3:
            c = p3
        else:
            c = p4
        if victim == 1:
            v = p1
        elif victim == 2:
            v = p2
        elif victim == 3:
            v = p3
        else:
            v = p4

        if roller == victim:
            print("Player", victim, "counterattacks")
        die = random.randint(1, 12)
        while die == 12 and roller != 1:
            print("Player", roller, "rolled the Eye and rolls again")
            die = random.randint(1, 12)
        if die == 12:
            print("You rolled the Eye!")
            pick = int(input("1) Yellow Sign 2) Tentacle 3) Elder Sign 4) Cthulhu : "))
            if pick == 1:
                die = 1
            elif pick == 2:
                die = 6
            elif pick == 3:
                die = 10
            else:
                die = 11

        if die <= 5:
            print("Player", roller, "got Yellow Sign")
            if roller == turn and v > 0:
                v = v - 1
            if roller == victim and c > 0:
                c = c - 1
        elif die <= 9:
            print("Player", roller, "got Tentacle")
            if v > 0:
                v = v - 1
                if c > 0:
                    c = c + 1
        elif die == 10:
            print("Player", roller, "got Elder Sign")
            if p1 + p2 + p3 + p4 < 18:
                if roller == turn:
                    c = c + 1
                else:
                    v = v + 1

        # put them back
        if turn == 1:
            p1 = c
        elif turn == 2:
            p2 = c
        elif turn == 3:
            p3 = c
        else:
            p4 = c
        if victim == 1:
            p1 = v
        elif victim == 2:
            p2 = v
        elif victim == 3:
            p3 = v
        else:
            p4 = v

        if die == 11:
            print("Player", roller, "got CTHULHU!!! everybody loses one")
            p1 = max(0, p1 - 1)
            p2 = max(0, p2 - 1)
            p3 = max(0, p3 - 1)
            p4 = max(0, p4 - 1)

    still_sane = 0
    if p1 > 0:
        still_sane += 1
    if p2 > 0:
        still_sane += 1
    if p3 > 0:
        still_sane += 1
    if p4 > 0:
        still_sane += 1

    turn = turn + 1
    if turn == 5:
        turn = 1

print()
print("Player 1:", p1, " Player 2:", p2, " Player 3:", p3, " Player 4:", p4)
if p1 > 0:
    print("Player 1 wins!")
elif p2 > 0:
    print("Player 2 wins!")
elif p3 > 0:
    print("Player 3 wins!")
elif p4 > 0:
    print("Player 4 wins!")
else:
    print("Everyone went mad. Cthulhu wins!")
