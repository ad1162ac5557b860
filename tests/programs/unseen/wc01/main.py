# Cthulhu Dice
# chapter 5 project
import random

you = 3
cpu1 = 3
cpu2 = 3
cpu3 = 3
cthulhu = 6
turn = 1
sane = 4

print("*** CTHULHU DICE ***")
print("Try to be the last one who isnt crazy")

while sane > 1:
    print()
    print("You:", you, " CPU1:", cpu1, " CPU2:", cpu2, " CPU3:", cpu3, " Cthulhu:", cthulhu)

    # figure out who is attacking who
    if turn == 1:
        cname = "You"
        c = you
        target = 0
        while target == 0:
            pick = int(input("Which CPU do you want to attack? (1, 2 or 3) "))
            if pick == 1 and cpu1 > 0:
                target = 2
            elif pick == 2 and cpu2 > 0:
                target = 3
            elif pick == 3 and cpu3 > 0:
                target = 4
            else:
                print("You cant attack that one")
    elif turn == 2:
        cname = "CPU1"
        c = cpu1
        if you >= cpu2 and you >= cpu3:
            target = 1
        elif cpu2 >= cpu3:
            target = 3
        else:
            target = 4
    elif turn == 3:
        cname = "CPU2"
        c = cpu2
        if you >= cpu1 and you >= cpu3:
            target = 1
        elif cpu1 >= cpu3:
            target = 2
        else:
            target = 4
    else:
        cname = "CPU3"
        c = cpu3
        if you >= cpu1 and you >= cpu2:
            target = 1
        elif cpu1 >= cpu2:
            target = 2
        else:
            target = 3

    if target == 1:
        vname = "You"
        v = you
    elif target == 2:
        vname = "CPU1"
        v = cpu1
    elif target == 3:
        vname = "CPU2"
        v = cpu2
    else:
        vname = "CPU3"
        v = cpu3

    # attack
    print(cname, "--attacks-->", vname)
    roll = random.randint(1, 12)
    if roll == 12 and turn == 1:
        print("You got the Eye!")
        while roll == 12:
            e = input("Type y for Yellow Sign, t for Tentacle, e for Elder Sign, c for Cthulhu: ")
            if e == "y":
                roll = 1
            elif e == "t":
                roll = 6
            elif e == "e":
                roll = 10
            elif e == "c":
                roll = 11
    while roll == 12:
        print(cname, "got the Eye and goes again")
        roll = random.randint(1, 12)

    if roll <= 5:
        print(cname, "got Yellow Sign")
        v = v - 1
    elif roll <= 9:
        print(cname, "got Tentacle")
        v = v - 1
        if c > 0:
            c = c + 1
    elif roll == 10:
        print(cname, "got Elder Sign")
        if cthulhu > 0:
            c = c + 1
    else:
        print(cname, "got Cthulhu")
        you = max(you - 1, 0)
        cpu1 = max(cpu1 - 1, 0)
        cpu2 = max(cpu2 - 1, 0)
        cpu3 = max(cpu3 - 1, 0)
        c = max(c - 1, 0)
        v = max(v - 1, 0)

    # put the numbers back
    if turn == 1:
        you = c
    elif turn == 2:
        cpu1 = c
    elif turn == 3:
        cpu2 = c
    else:
        cpu3 = c
    if target == 1:
        you = v
    elif target == 2:
        cpu1 = v
    elif target == 3:
        cpu2 = v
    else:
        cpu3 = v
    cthulhu = 18 - you - cpu1 - cpu2 - cpu3

    # counter attack
    print(vname, "--counters-->", cname)
    roll = random.randint(1, 12)
    if roll == 12 and target == 1:
        print("You got the Eye!")
        while roll == 12:
            e = input("Type y for Yellow Sign, t for Tentacle, e for Elder Sign, c for Cthulhu: ")
            if e == "y":
                roll = 1
            elif e == "t":
                roll = 6
            elif e == "e":
                roll = 10
            elif e == "c":
                roll = 11
    while roll == 12:
        print(vname, "got the Eye and goes again")
        roll = random.randint(1, 12)

    if roll <= 5:
        print(vname, "got Yellow Sign")
        if c > 0:
            c = c - 1
    elif roll <= 9:
        print(vname, "got Tentacle")
        if c > 0:
            c = c - 1
            if v > 0:
                v = v + 1
    elif roll == 10:
        print(vname, "got Elder Sign")
        if cthulhu > 0:
            v = v + 1
    else:
        print(vname, "got Cthulhu")
        you = max(you - 1, 0)
        cpu1 = max(cpu1 - 1, 0)
        cpu2 = max(cpu2 - 1, 0)
        cpu3 = max(cpu3 - 1, 0)
        c = max(c - 1, 0)
        v = max(v - 1, 0)

    # put the numbers back
    if turn == 1:
        you = c
    elif turn == 2:
        cpu1 = c
    elif turn == 3:
        cpu2 = c
    else:
        cpu3 = c
    if target == 1:
        you = v
    elif target == 2:
        cpu1 = v
    elif target == 3:
        cpu2 = v
    else:
        cpu3 = v
    cthulhu = 18 - you - cpu1 - cpu2 - cpu3

    sane = 0
    for x in (you, cpu1, cpu2, cpu3):
        if x > 0:
            sane = sane + 1

    turn = turn + 1
    if turn == 5:
        turn = 1

print()
print("You:", you, " CPU1:", cpu1, " CPU2:", cpu2, " CPU3:", cpu3, " Cthulhu:", cthulhu)
if you > 0:
    print("YOU WIN!!!")
elif cpu1 > 0:
    print("CPU1 wins")
elif cpu2 > 0:
    print("CPU2 wins")
elif cpu3 > 0:
    print("CPU3 wins")
else:
    print("Everybody went crazy so Cthulhu wins")
