# Model-written sample. Cthulhu Dice as a console game, with no test mode.
import random

names = ["Player 1", "Player 2", "Player 3", "Player 4"]
sanity = [3, 3, 3, 3]
CHOICES = ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu"]


def roll_die():
    number = random.randint(1, 12)
    if number <= 5:
        return "Yellow Sign"
    if number <= 9:
        return "Tentacle"
    return ["Elder Sign", "Cthulhu", "Eye"][number - 10]


def ask_number(prompt, allowed):
    while True:
        answer = input(prompt).strip()
        if answer.isdigit() and int(answer) in allowed:
            return int(answer)
        print("That is not one of the choices.")


def take_roll(roller, caster, victim):
    result = roll_die()
    print(names[roller], "rolls", result)
    while result == "Eye":
        if roller == 0:
            for number, choice in enumerate(CHOICES, 1):
                print(f"  {number}. {choice}")
            result = CHOICES[ask_number("Pick a result: ", [1, 2, 3, 4]) - 1]
        else:
            result = roll_die()
            print(names[roller], "rolls again:", result)

    losers = []
    if result == "Yellow Sign":
        losers = [caster if roller == victim else victim]
    elif result == "Cthulhu":
        losers = [0, 1, 2, 3]
    elif result == "Tentacle":
        losers = [victim]
        if sanity[victim] > 0 and sanity[caster] > 0:
            sanity[caster] += 1
    elif sum(sanity) < 18:
        sanity[roller] += 1
    for loser in losers:
        sanity[loser] = max(sanity[loser] - 1, 0)


def show_table():
    print()
    for name, tokens in zip(names, sanity):
        print(f"{name}: {tokens} sanity" + (" (mad)" if tokens == 0 else ""))
    print()


print("Welcome to Cthulhu Dice! You are Player 1.")
show_table()
caster = 0
while sanity.count(0) < 3:
    targets = [p for p in range(4) if p != caster and sanity[p] > 0]
    if caster == 0:
        victim = ask_number("Which player do you attack? ", [p + 1 for p in targets]) - 1
    else:
        victim = max(targets, key=lambda p: sanity[p])
    print(names[caster], "attacks", names[victim])
    take_roll(caster, caster, victim)
    print(names[victim], "counterattacks")
    take_roll(victim, caster, victim)
    show_table()
    caster = (caster + 1) % 4

if max(sanity) == 0:
    print("Everyone is mad. Cthulhu wins!")
else:
    print(names[sanity.index(max(sanity))], "wins!")
