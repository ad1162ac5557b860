"""A correct game of Cthulhu Dice with a seed of its own, which an argument may replace."""

import random
import sys

FACES = ["Yellow Sign"] * 5 + ["Tentacle"] * 4 + ["Elder Sign", "Cthulhu", "Eye"]
CHOICES = {"1": "Yellow Sign", "2": "Tentacle", "3": "Elder Sign", "4": "Cthulhu"}
tokens = [3, 3, 3, 3]


def roll():
    return FACES[random.randrange(12)]


def lose(seat):
    if tokens[seat] > 0:
        tokens[seat] -= 1


def cast(roller, target, caster, victim):
    face = roll()
    print(f"Player {roller + 1} rolls: {face}")
    while face == "Eye":
        if roller == 0:
            face = CHOICES.get(input("1 Yellow Sign, 2 Tentacle, 3 Elder Sign or 4 Cthulhu? "), "Eye")
        else:
            face = roll()
            print(f"Player {roller + 1} rolls: {face}")
    if face == "Yellow Sign":
        lose(target)
    elif face == "Tentacle" and tokens[victim] >= 1:
        tokens[victim] -= 1
        tokens[caster] += tokens[caster] >= 1
    elif face == "Elder Sign" and sum(tokens) < 18:
        tokens[roller] += 1
    elif face == "Cthulhu":
        for seat in range(4):
            lose(seat)


def pick(caster):
    sane = [seat for seat in range(4) if seat != caster and tokens[seat] >= 1]
    while caster == 0:
        answer = input("Whom do you attack (2-4)? ")
        if answer.isdigit() and int(answer) - 1 in sane:
            return int(answer) - 1
    return max(sane, key=lambda seat: tokens[seat])


random.seed(int(sys.argv[1]) if sys.argv[1:] else 42)
caster = 0
while True:
    victim = pick(caster)
    print(f"Player {caster + 1} attacks player {victim + 1}.")
    cast(caster, victim, caster, victim)
    cast(victim, caster, caster, victim)
    print("Tokens:", tokens)
    left = [seat for seat in range(4) if tokens[seat] >= 1]
    if len(left) < 2:
        print(f"Player {left[0] + 1} wins!" if left else "Cthulhu wins!")
        break
    caster = (caster + 1) % 4
