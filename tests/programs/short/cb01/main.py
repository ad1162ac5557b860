# Cthulhu Dice
# Chapter project

import random

MAX_TOKENS = 18
names = ["Player 1", "Player 2", "Player 3", "Player 4"]
sanity = [3, 3, 3, 3]


def roll_die():
    number = random.randint(1, 12)
    if number <= 5:
        return "Yellow Sign"
    elif number <= 9:
        return "Tentacle"
    elif number == 10:
        return "Elder Sign"
    elif number == 11:
        return "Cthulhu"
    else:
        return "Eye"


def print_tokens():
    print()
    for i in range(4):
        if sanity[i] == 0:
            print(names[i], "has 0 sanity tokens and is MAD")
        else:
            print(names[i], "has", sanity[i], "sanity tokens")
    print()


def get_victim(caster):
    if caster == 0:
        while True:
            answer = input("Which player do you want to attack (2, 3 or 4)? ")
            if answer not in ("2", "3", "4"):
                print("That is not one of the choices.")
            elif sanity[int(answer) - 1] == 0:
                print("You can't attack a mad player.")
            else:
                return int(answer) - 1
    most = 0
    victim = -1
    for i in range(4):
        if i != caster and sanity[i] > most:
            most = sanity[i]
            victim = i
    return victim


def do_roll(roller, caster, victim):
    face = roll_die()
    print(names[roller], "rolled", face)
    if face == "Eye" and roller == 0:
        print("1. Yellow Sign")
        print("2. Tentacle")
        print("3. Elder Sign")
        print("4. Cthulhu")
        answer = input("Pick the result you want: ")
        while answer not in ("1", "2", "3", "4"):
            answer = input("Please enter 1 to 4: ")
        face = ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu"][int(answer) - 1]
    while face == "Eye":
        face = roll_die()
        print(names[roller], "rolled again and got", face)

    if roller == caster:
        target = victim
    else:
        target = caster

    if face == "Yellow Sign":
        if sanity[target] > 0:
            sanity[target] -= 1
    elif face == "Tentacle":
        if sanity[victim] > 0:
            sanity[victim] -= 1
            if sanity[caster] > 0:
                sanity[caster] += 1
    elif face == "Elder Sign":
        if sum(sanity) < MAX_TOKENS:
            sanity[roller] += 1
    else:
        for i in range(4):
            if sanity[i] > 0:
                sanity[i] -= 1


def main():
    print("Welcome to Cthulhu Dice. You are Player 1.")
    print_tokens()
    caster = 0
    while sanity.count(0) < 3:
        victim = get_victim(caster)
        print(names[caster], "attacks", names[victim])
        do_roll(caster, caster, victim)
        print(names[victim], "counterattacks")
        do_roll(victim, caster, victim)
        print_tokens()
        caster = (caster + 1) % 4

    if sum(sanity) == 0:
        print("Everyone is mad. Cthulhu wins the game!")
    else:
        print(names[sanity.index(max(sanity))], "wins the game!")


main()
