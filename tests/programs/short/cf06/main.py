# Cthulhu dice
import random
s = [3, 3, 3, 3]
bank = 6
words = ["", "Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"]
sides = [1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 5]
c = 0
print("Welcome! You are player 1.")
while s.count(0) < 3:
    print("=" * 30)
    for i in range(4):
        print("Player", i + 1, "*" * s[i], "(" + str(s[i]) + ")")
    print("Cthulhu holds", bank)
    v = -1
    if c == 0:
        while v == -1:
            a = input("enter player to attack: ")
            if a in ["2", "3", "4"] and s[int(a) - 1] > 0:
                v = int(a) - 1
            else:
                print("cant attack that player")
    else:
        best = 0
        for i in range(4):
            if i != c and s[i] > best:
                best = s[i]
                v = i
    print("Player", c + 1, "is going after player", v + 1)
    rollers = [c, v]
    if s[c] == 0:
        rollers = [c]  # mad players cant be attacked back
    for r in rollers:
        if r == 0:
            input("press enter to roll")
        d = sides[random.randrange(12)]
        while d == 5 and r != 0:
            print("Eye, computer rolls again")
            d = sides[random.randrange(12)]
        print("Player", r + 1, "got", words[d])
        while d == 5:
            a = input("1=Yellow Sign 2=Tentacle 3=Elder Sign 4=Cthulhu: ")
            if a in ["1", "2", "3", "4"]:
                d = int(a)
        target = v if r == c else c
        if d == 1 and s[target] > 0:
            s[target] -= 1
            bank += 1
        if d == 2 and s[v] > 0:
            s[v] -= 1
            if s[c] > 0:
                s[c] += 1
            else:
                bank += 1
        if d == 3 and bank > 0:
            s[r] += 1
            bank -= 1
        if d == 4:
            for i in range(4):
                if s[i] > 0:
                    s[i] -= 1
                    bank += 1
    c = (c + 1) % 4
print("final tokens:", s)
if max(s) == 0:
    print("GAME OVER cthulhu wins")
else:
    print("GAME OVER player", s.index(max(s)) + 1, "wins")
