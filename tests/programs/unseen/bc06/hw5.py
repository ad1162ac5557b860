# Homework 5 - Cthulhu Dice
import random
import time

die = ["yellow sign"] * 5 + ["tentacle"] * 4 + ["elder sign", "cthulhu", "eye"]
order = ["You", "Bot A", "Bot B", "Bot C"]
sanity = {"You": 3, "Bot A": 3, "Bot B": 3, "Bot C": 3}


def intro():
    print("~~~~~~~~~~~~~~~~~~~~~~~~~~~~")
    print("~       Cthulhu Dice       ~")
    print("~~~~~~~~~~~~~~~~~~~~~~~~~~~~")
    answer = input("Do you want to read the rules? (yes/no) ")
    if answer.lower() in ("yes", "y"):
        print("Try to be the last one with any sanity.")
        print("yellow sign: the target loses a token")
        print("tentacle: the caster takes a token from the victim")
        print("elder sign: the roller gets a token back")
        print("cthulhu: everyone loses a token")
        print("eye: pick whatever you like")
    print()


def show():
    parts = []
    for name in order:
        parts.append(name + ": " + str(sanity[name]))
    print("Sanity ->", " | ".join(parts))
    print()


def sane_list():
    names = []
    for name in order:
        if sanity[name] > 0:
            names.append(name)
    return names


def my_target():
    while True:
        letter = input("Which bot do you attack? (A, B or C) ").strip().upper()
        name = "Bot " + letter
        if name not in sanity:
            print("There is no such bot.")
        elif sanity[name] == 0:
            print(name, "is already mad.")
        else:
            return name


def bot_target(me):
    best = ""
    best_amount = 0
    for name in order:
        if name != me and sanity[name] > best_amount:
            best = name
            best_amount = sanity[name]
    return best


def roll(name):
    time.sleep(0.3)
    result = random.choice(die)
    print(name, "rolled", result)
    while result == "eye":
        if name == "You":
            pick = input("Type yellow sign, tentacle, elder sign or cthulhu: ").strip().lower()
            if pick in die:
                result = pick
        else:
            result = random.choice(die)
            print(name, "rerolled and got", result)
    return result


def take(name):
    # gives back True when a token was taken
    if sanity[name] == 0:
        return False
    sanity[name] -= 1
    if sanity[name] == 0:
        print("!!", name, "went mad !!")
    return True


def effect(result, roller, target, caster, victim):
    if result == "yellow sign":
        if take(target):
            print(target, "lost a token")
    elif result == "tentacle":
        if take(victim):
            if sanity[caster] > 0:
                sanity[caster] += 1
                print(caster, "took a token from", victim)
            else:
                print("Cthulhu took a token from", victim)
    elif result == "elder sign":
        if sum(sanity.values()) < 18:
            sanity[roller] += 1
            print(roller, "got a token")
        else:
            print("no tokens left to get")
    elif result == "cthulhu":
        print("everyone lost a token")
        for name in order:
            take(name)


def main():
    intro()
    show()
    playing = True
    while playing:
        for caster in order:
            if caster not in sane_list():
                continue
            if caster == "You":
                victim = my_target()
            else:
                victim = bot_target(caster)
            print(">>", caster, "attacked", victim)
            effect(roll(caster), caster, victim, caster, victim)
            print("<<", victim, "fought back")
            effect(roll(victim), victim, caster, caster, victim)
            show()
            if len(sane_list()) <= 1:
                playing = False
                break

    left = sane_list()
    if len(left) == 0:
        print("Cthulhu won the game!")
    else:
        print(left[0], "won the game!")


main()
