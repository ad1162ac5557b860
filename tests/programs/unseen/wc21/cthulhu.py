import random as r
import os

DEBUG = True

me = {"name": "Me", "san": 3}
larry = {"name": "Larry", "san": 3}
curly = {"name": "Curly", "san": 3}
moe = {"name": "Moe", "san": 3}


def clear():
    #os.system("cls")
    print()

def old_roll():
    return r.randint(1, 5)

def roll(p):
    sides = ["yellow", "yellow", "yellow", "yellow", "yellow",
             "tentacle", "tentacle", "tentacle", "tentacle",
             "elder", "cthulhu", "eye"]
    n = r.randint(0, len(sides) - 1)
    if DEBUG:
        print("DEBUG index", n)
    side = sides[n]
    print(p["name"], "throws the die and it's", side + "!")
    if side == "eye":
        if p == me:
            while side not in sides[:11]:
                side = input("Lucky! yellow, tentacle, elder or cthulhu? ").lower()
        else:
            side = roll(p)
    return side

def minus(p):
    if p["san"] > 0:
        p["san"] = p["san"] - 1
        print("  ", p["name"], "-1")

def plus(p):
    p["san"] = p["san"] + 1
    print("  ", p["name"], "+1")

def scores():
    print("Me:", me["san"], "/ Larry:", larry["san"], "/ Curly:", curly["san"], "/ Moe:", moe["san"])


playAgain = True
while playAgain:
    me["san"] = 3
    larry["san"] = 3
    curly["san"] = 3
    moe["san"] = 3
    queue = [me, larry, curly, moe]
    winner = ""
    clear()
    print("Cthulhu Dice, Three Stooges edition")
    scores()

    while winner == "":
        clear()
        caster = queue.pop(0)
        queue.append(caster)

        victim = None
        if caster == me:
            while victim == None:
                num = int(input("1 for Larry, 2 for Curly, 3 for Moe. Who gets it? "))
                if num == 1:
                    victim = larry
                if num == 2:
                    victim = curly
                if num == 3:
                    victim = moe
                if victim != None and victim["san"] == 0:
                    print("He's already nuts")
                    victim = None
        else:
            for p in [me, larry, curly, moe]:
                if p != caster:
                    if victim == None or p["san"] > victim["san"]:
                        victim = p
        print(caster["name"], "picks on", victim["name"])

        for a, b in [(caster, victim), (victim, caster)]:
            side = roll(a)
            if side == "yellow":
                minus(b)
            elif side == "tentacle":
                if victim["san"] > 0:
                    minus(victim)
                    plus(caster)
            elif side == "elder":
                if me["san"] + larry["san"] + curly["san"] + moe["san"] < 18:
                    plus(a)
                else:
                    print("   no tokens left")
            elif side == "cthulhu":
                minus(me)
                minus(larry)
                minus(curly)
                minus(moe)
        scores()

        ok = []
        for p in queue:
            if p["san"] > 0:
                ok.append(p["name"])
        if len(ok) == 0:
            winner = "Cthulhu"
        elif len(ok) == 1:
            winner = ok[0]

    clear()
    print("WINNER ->", winner)
    if input("rematch? y/n ") != "y":
        playAgain = False
