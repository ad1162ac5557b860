import random

DIE = ["Yellow Sign"] * 5 + ["Tentacle"] * 4 + ["Elder Sign", "Cthulhu", "Eye"]
CHOICES = ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu"]
sanity = [3, 3, 3, 3]
pool = 6


def show():
    for i in range(4):
        print(f"  Player {i + 1}: {sanity[i]} sanity")
    print(f"  Cthulhu holds {pool}")


def ask_number(prompt):
    while True:
        text = input(prompt)
        if text.isdigit():
            return int(text)
        print("Please type a number.")


def pick_victim(caster):
    if caster == 0:
        while True:
            #@ print("@ask victim")
            victim = ask_number("Who do you attack (2-4)? ") - 1
            if victim >= 1 and victim <= 3 and sanity[victim] > 0:
                return victim
            print("You can't attack that player.")
    victim = -1
    most = 0
    for i in range(4):
        if i != caster and sanity[i] > most:
            most = sanity[i]
            victim = i
    return victim


def roll(roller):
    face = random.choice(DIE)
    #@ print("@roll", face)
    print(f"Player {roller + 1} rolls: {face}")
    while face == "Eye":
        if roller == 0:
            print("1) Yellow Sign  2) Tentacle  3) Elder Sign  4) Cthulhu")
            #@ print("@ask eye")
            choice = ask_number("Pick a result: ")
            if 1 <= choice <= 4:
                face = CHOICES[choice - 1]
        else:
            face = random.choice(DIE)
            #@ print("@roll", face)
            print(f"Player {roller + 1} rolls again: {face}")
    return face


def lose_token(player):
    global pool
    if sanity[player] > 0:
        sanity[player] -= 1
        pool += 1


def resolve(roller, target, caster, victim):
    global pool
    face = roll(roller)
    if face == "Yellow Sign":
        lose_token(target)
    elif face == "Tentacle":
        if sanity[caster] == 0:
            lose_token(victim)
        elif sanity[victim] > 0:
            sanity[victim] -= 1
            sanity[caster] += 1
    elif face == "Elder Sign":
        if pool > 0:
            pool -= 1
            sanity[roller] += 1
    else:
        for i in range(4):
            lose_token(i)


def main():
    print("Welcome to Cthulhu Dice! You are Player 1.")
    show()
    caster = 0
    sane = [0, 1, 2, 3]
    while len(sane) > 1:
        #@ print("@turn", caster, sanity)
        victim = pick_victim(caster)
        #@ print("@victim", victim)
        print(f"Player {caster + 1} attacks Player {victim + 1}")
        resolve(caster, victim, caster, victim)
        #@ print("@tokens", sanity)
        print(f"Player {victim + 1} strikes back")
        resolve(victim, caster, caster, victim)
        #@ print("@tokens", sanity)
        show()
        sane = [i for i in range(4) if sanity[i] > 0]
        caster = (caster + 1) % 4
    if len(sane) == 1:
        print(f"Player {sane[0] + 1} wins the game!")
    else:
        print("Everyone is mad. Cthulhu wins the game!")


main()
