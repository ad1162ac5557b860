#Cthulhu Dice Game
import random
import sys

sanity1 = 3
sanity2 = 3
sanity3 = 3
sanity4 = 3
pool = 6

def getSanity(n):
    return [sanity1, sanity2, sanity3, sanity4][n - 1]

def change(n, amount):
    global sanity1, sanity2, sanity3, sanity4, pool
    if n == 1:
        sanity1 += amount
    elif n == 2:
        sanity2 += amount
    elif n == 3:
        sanity3 += amount
    elif n == 4:
        sanity4 += amount
    pool -= amount

def scores():
    print("   Player 1 has", sanity1)
    print("   Player 2 has", sanity2)
    print("   Player 3 has", sanity3)
    print("   Player 4 has", sanity4)

def checkWin():
    left = []
    for n in range(1, 5):
        if getSanity(n) > 0:
            left.append(n)
    if len(left) == 1:
        print("GAME OVER. Player", left[0], "is the winner")
        sys.exit()
    if len(left) == 0:
        print("GAME OVER. Cthulhu is the winner")
        sys.exit()

def rollDice(roller, target):
    num = random.randint(1, 12)
    print("DEBUG roll", num)
    if num == 12:
        if roller == 1:
            print("Eye! What do you want it to be?")
            c = int(input("1 = Yellow Sign, 2 = Tentacle, 3 = Elder Sign, 4 = Cthulhu\n"))
            num = [5, 9, 10, 11][c - 1]
        else:
            while num == 12:
                num = random.randint(1, 12)
    if num in range(1, 6):
        print("Player", roller, "rolls a Yellow Sign")
        if getSanity(target) > 0:
            change(target, -1)
    elif num in range(6, 10):
        print("Player", roller, "rolls a Tentacle")
        if getSanity(victim) > 0:
            change(victim, -1)
            if getSanity(caster) > 0:
                change(caster, 1)
    elif num == 10:
        print("Player", roller, "rolls an Elder Sign")
        if pool > 0:
            change(roller, 1)
    elif num == 11:
        print("Player", roller, "rolls Cthulhu")
        for n in range(1, 5):
            if getSanity(n) > 0:
                change(n, -1)
    scores()

scores()
while True:
    for caster in range(1, 5):
        print("-------- Player", caster, "--------")
        if caster == 1:
            victim = int(input("Who is your victim? 2, 3 or 4\n"))
            while victim not in (2, 3, 4) or getSanity(victim) == 0:
                victim = int(input("Can't do that. Who is your victim?\n"))
        else:
            victim = 1
            for n in range(2, 5):
                if n != caster and getSanity(n) > getSanity(victim):
                    victim = n
        print("Player", caster, "goes after Player", victim)
        rollDice(caster, victim)
        checkWin()
        print("Counterattack!")
        rollDice(victim, caster)
        checkWin()
