"""
Cthulhu Dice
every player has a list of marbles and I move them between the lists
"""
import random

you = ["o", "o", "o"]
ann = ["o", "o", "o"]
ben = ["o", "o", "o"]
cal = ["o", "o", "o"]
cthulhu = ["o"] * 6
players = [("You", you), ("Ann", ann), ("Ben", ben), ("Cal", cal)]


def give(a, b):
    if len(a) > 0:
        b.append(a.pop())


def show():
    for name, pile in players:
        print(name.ljust(8), len(pile), "".join(pile))
    print("Cthulhu ", len(cthulhu), "".join(cthulhu))


def throw(name):
    if name == "You":
        input("(press Enter to roll) ")
    n = random.randrange(12)
    while n == 11 and name != "You":
        print(name, "rolled Eye, rerolling")
        n = random.randrange(12)
    if n == 11:
        print("You rolled the Eye, so you get to choose")
        letters = {"a": "Yellow Sign", "b": "Tentacle", "c": "Elder Sign", "d": "Cthulhu"}
        for l in letters:
            print(" ", l + ")", letters[l])
        l = input("> ").strip().lower()
        while l not in letters:
            l = input("a, b, c or d > ").strip().lower()
        return letters[l]
    if n == 10:
        return "Cthulhu"
    if n == 9:
        return "Elder Sign"
    if n >= 5:
        return "Tentacle"
    return "Yellow Sign"


i = 0
sane = players
show()
while len(sane) > 1:
    cname, cpile = players[i % 4]
    print("=" * 25)
    vname = None
    if cname == "You":
        while vname is None:
            choices = [p[0] for p in sane if p[0] != "You"]
            typed = input("Who will you attack? (" + ", ".join(choices) + ") ").strip().capitalize()
            for name, pile in sane:
                if name == typed and name != "You":
                    vname, vpile = name, pile
    else:
        vpile = []
        for name, pile in sane:
            if name != cname and len(pile) > len(vpile):
                vname, vpile = name, pile
    print("Caster:", cname, " Victim:", vname)

    face = throw(cname)
    print(cname, "->", face)
    if face == "Yellow Sign":
        give(vpile, cthulhu)
    elif face == "Tentacle":
        give(vpile, cpile if cpile else cthulhu)
    elif face == "Elder Sign":
        give(cthulhu, cpile)
    else:
        for name, pile in players:
            give(pile, cthulhu)

    face = throw(vname)
    print(vname, "->", face, "(counterattack)")
    if face == "Yellow Sign":
        give(cpile, cthulhu)
    elif face == "Tentacle":
        give(vpile, cpile if cpile else cthulhu)
    elif face == "Elder Sign":
        give(cthulhu, vpile)
    else:
        for name, pile in players:
            give(pile, cthulhu)

    show()
    sane = [p for p in players if p[1]]
    i += 1

if len(sane) == 1:
    print("Winner:", sane[0][0])
else:
    print("Winner: Cthulhu")
