"""A model-written console game of Cthulhu Dice. A test writes the teacher's numbers over the first four."""

import random

PLAYERS = 4
STARTING_TOKENS = 3
MAX_TOKENS = 18
SIDES = [5, 4, 1, 1, 1]

FACES = ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu", "Eye"]
DIE = [face for face, count in zip(FACES, SIDES) for _ in range(count)]
CHOICES = [face for face in FACES[:4] if face in DIE]
sanity = [STARTING_TOKENS] * PLAYERS


def ask_number(prompt, allowed):
    while True:
        answer = input(prompt).strip()
        if answer.isdigit() and int(answer) in allowed:
            return int(answer)
        print("That is not one of the choices.")


def roll_face(roller):
    while True:
        face = random.choice(DIE)
        print(f"Player {roller + 1} rolls {face}")
        if face != "Eye":
            return face
        if roller == 0:
            for number, choice in enumerate(CHOICES, 1):
                print(f"  {number}. {choice}")
            return CHOICES[ask_number("Pick a result: ", range(1, len(CHOICES) + 1)) - 1]


def lose(seat):
    sanity[seat] = max(sanity[seat] - 1, 0)


def take_roll(roller, caster, victim):
    face = roll_face(roller)
    if face == "Yellow Sign":
        lose(caster if roller == victim else victim)
    elif face == "Tentacle":
        if sanity[victim] > 0 and sanity[caster] > 0:
            sanity[caster] += 1
        lose(victim)
    elif face == "Cthulhu":
        for seat in range(PLAYERS):
            lose(seat)
    elif sum(sanity) < MAX_TOKENS:
        sanity[roller] += 1


def show_table():
    for seat, tokens in enumerate(sanity, 1):
        print(f"Player {seat}: {tokens} sanity")


def play():
    show_table()
    caster = 0
    while sanity.count(0) < PLAYERS - 1:
        targets = [seat for seat in range(PLAYERS) if seat != caster and sanity[seat] > 0]
        if caster == 0:
            victim = ask_number("Which player do you attack? ", [seat + 1 for seat in targets]) - 1
        else:
            victim = max(targets, key=sanity.__getitem__)
        print(f"Player {caster + 1} attacks Player {victim + 1}")
        take_roll(caster, caster, victim)
        take_roll(victim, caster, victim)
        show_table()
        caster = (caster + 1) % PLAYERS
    print(f"Player {sanity.index(max(sanity)) + 1} wins!" if max(sanity) else "Cthulhu wins!")


play()
