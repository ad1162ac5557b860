from random import randint

#cthulu dice game

tokens = [3,3,3,3]
bank = 6
gameover = False
p = 0

print("WELCOME TO CTHULU DICE!!!")
print("you are player 1 and the rest are computers")
input("press enter to start")

while gameover == False:
    print("")
    print("tokens:", tokens, " cthulu has", bank)
    print("PLAYER", p+1, "TURN")

    #pick victim
    if p == 0:
        ok = False
        while ok == False:
            v = int(input("what player do you want to attack: "))
            v = v - 1
            if v == 0:
                print("thats you")
            elif v < 0 or v > 3:
                print("thats not a player")
            elif tokens[v] == 0:
                print("they are mad pick again")
            else:
                ok = True
    else:
        high = 0
        for i in range(4):
            if i != p:
                if tokens[i] >= high:
                    high = tokens[i]
                    v = i
    print("player", p+1, "is attacking player", v+1)

    #attack
    x = randint(1,12)
    if x == 12:
        print("player", p+1, "rolls a eye")
        if p == 0:
            while x == 12:
                print("1 yellow sign")
                print("2 tentacle")
                print("3 elder sign")
                print("4 cthulu")
                c = input("which one: ")
                if c == "1":
                    x = 1
                if c == "2":
                    x = 6
                if c == "3":
                    x = 10
                if c == "4":
                    x = 11
        else:
            while x == 12:
                x = randint(1,12)
    if x >= 1 and x <= 5:
        print("player", p+1, "rolls a yellow sign")
        tokens[v] = tokens[v] - 1
        bank = bank + 1
    if x >= 6 and x <= 9:
        print("player", p+1, "rolls a tentacle")
        tokens[v] = tokens[v] - 1
        if tokens[p] == 0:
            bank = bank + 1
        else:
            tokens[p] = tokens[p] + 1
    if x == 10:
        print("player", p+1, "rolls a elder sign")
        if bank > 0 and tokens[p] > 0:
            tokens[p] = tokens[p] + 1
            bank = bank - 1
    if x == 11:
        print("player", p+1, "rolls CTHULU")
        for i in range(4):
            if tokens[i] > 0:
                tokens[i] = tokens[i] - 1
                bank = bank + 1

    #counter attack
    print("player", v+1, "gets to counter attack")
    y = randint(1,12)
    if y == 12:
        print("player", v+1, "rolls a eye")
        if v == 0:
            while y == 12:
                print("1 yellow sign")
                print("2 tentacle")
                print("3 elder sign")
                print("4 cthulu")
                c = input("which one: ")
                if c == "1":
                    y = 1
                if c == "2":
                    y = 6
                if c == "3":
                    y = 10
                if c == "4":
                    y = 11
        else:
            while y == 12:
                y = randint(1,12)
    if y >= 1 and y <= 5:
        print("player", v+1, "rolls a yellow sign")
        if tokens[p] > 0:
            tokens[p] = tokens[p] - 1
            bank = bank + 1
    if y >= 6 and y <= 9:
        print("player", v+1, "rolls a tentacle")
        if tokens[v] > 0:
            tokens[v] = tokens[v] - 1
            if tokens[p] == 0:
                bank = bank + 1
            else:
                tokens[p] = tokens[p] + 1
    if y == 10:
        print("player", v+1, "rolls a elder sign")
        if bank > 0 and tokens[v] > 0:
            tokens[v] = tokens[v] + 1
            bank = bank - 1
    if y == 11:
        print("player", v+1, "rolls CTHULU")
        for i in range(4):
            if tokens[i] > 0:
                tokens[i] = tokens[i] - 1
                bank = bank + 1

    #see if its over
    if tokens.count(0) >= 3:
        gameover = True
    p = p + 1
    if p > 3:
        p = 0

print("")
print("tokens:", tokens, " cthulu has", bank)
if tokens[0] > 0:
    print("player 1 wins!!! good job")
elif tokens[1] > 0:
    print("player 2 wins")
elif tokens[2] > 0:
    print("player 3 wins")
elif tokens[3] > 0:
    print("player 4 wins")
else:
    print("CTHULU WINS")
