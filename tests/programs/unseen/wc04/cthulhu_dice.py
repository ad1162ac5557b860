"""Cthulhu Dice - you against three professors"""

import random
import time

DIE = ["Yellow Sign"] * 5 + ["Tentacle"] * 4 + ["Elder Sign", "Cthulhu", "Eye"]
ORDER = ["Student", "Armitage", "Morgan", "Rice"]


def show(tokens):
    print("-" * 28)
    for name in ORDER:
        stars = "*" * tokens[name]
        print(f"{name:<10}{stars:<8}({tokens[name]})")
    print("-" * 28)


def menu(question, options):
    """shows a numbered list and gives back the one they picked"""
    while True:
        for n, option in enumerate(options, 1):
            print(f"  [{n}] {option}")
        answer = input(question)
        if answer.isdigit() and 1 <= int(answer) <= len(options):
            return options[int(answer) - 1]
        print("Sorry, I didn't get that.")


def choose_victim(caster, tokens):
    # the line starts with whoever sits after the caster
    spot = ORDER.index(caster)
    line = ORDER[spot + 1:] + ORDER[:spot]
    line = [name for name in line if tokens[name] > 0]
    if caster == "Student":
        if len(line) == 1:
            print("There's only one person left to go after.")
            return line[0]
        return menu("Who's your victim? ", line)
    best = line[0]
    for name in line:
        if tokens[name] > tokens[best]:
            best = name
    return best


def throw(name):
    face = random.choice(DIE)
    print(f"{name} rolls the {face}.")
    if face != "Eye":
        return face
    if name == "Student":
        return menu("The Eye lets you pick: ", ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu"])
    return throw(name)


def take(name, tokens):
    if tokens[name] == 0:
        return False
    tokens[name] -= 1
    if tokens[name] == 0:
        print(f"   {name} has gone mad!")
    return True


def apply(face, roller, caster, victim, tokens):
    if face == "Yellow Sign":
        if roller == caster:
            take(victim, tokens)
        else:
            take(caster, tokens)
    elif face == "Tentacle":
        if take(victim, tokens):
            if tokens[caster] > 0:
                tokens[caster] += 1
                print(f"   {caster} pockets the token.")
            else:
                print("   The token sinks into the sea.")
    elif face == "Elder Sign":
        if sum(tokens.values()) < 18:
            tokens[roller] += 1
            print(f"   {roller} feels a bit better.")
        else:
            print("   Cthulhu has nothing to give.")
    elif face == "Cthulhu":
        for name in ORDER:
            take(name, tokens)


def play():
    tokens = {}
    for name in ORDER:
        tokens[name] = 3
    show(tokens)

    count = 0
    left = ORDER
    while len(left) > 1:
        caster = ORDER[count % 4]
        count += 1
        print(f"\nTurn {count}: {caster}")
        victim = choose_victim(caster, tokens)
        print(f"{caster} goes after {victim}.")
        apply(throw(caster), caster, caster, victim, tokens)

        if tokens[victim] > 0:
            print(f"{victim} fights back.")
            apply(throw(victim), victim, caster, victim, tokens)
        else:
            print(f"{victim} is too far gone to fight back.")

        show(tokens)
        time.sleep(0.1)
        left = [name for name in ORDER if tokens[name] > 0]

    if left:
        print(f"{left[0]} is the last sane one and wins after {count} turns!")
    else:
        print(f"Cthulhu wins after {count} turns!")


def main():
    print("Welcome to Miskatonic University. You are the Student.")
    play()
    while input("\nGo again? (yes/no) ").lower().startswith("y"):
        play()
    print("Class dismissed.")


if __name__ == "__main__":
    main()
