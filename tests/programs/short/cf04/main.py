import random

DIE = ["yellow sign"] * 5 + ["tentacle"] * 4 + ["elder sign", "cthulhu", "eye"]
names = ["You", "Bob", "Carol", "Dave"]
tokens = {n: 3 for n in names}


def get_face(who):
    face = random.choice(DIE)
    print(who, "rolled:", face)
    while face == "eye" or face not in DIE:
        if who == "You":
            face = input("Type yellow sign, tentacle, elder sign or cthulhu: ").lower().strip()
        else:
            face = random.choice(DIE)
            print(who, "rolled again:", face)
    return face


def drop(who):
    if tokens[who] > 0:
        tokens[who] -= 1
        return True
    return False


def resolve(who, other, caster, victim):
    face = get_face(who)
    if face == "yellow sign":
        drop(other)
    elif face == "tentacle":
        if drop(victim) and tokens[caster] > 0:
            tokens[caster] += 1
    elif face == "elder sign":
        if sum(tokens.values()) < 18:
            tokens[who] += 1
    else:
        for n in names:
            drop(n)


sane = names[:]
turn = 0
print(tokens)
while len(sane) > 1:
    caster = names[turn % 4]
    options = [n for n in sane if n != caster]
    if caster == "You":
        victim = ""
        while victim not in options:
            victim = input("Attack who? (" + "/".join(options) + ") ").strip().title()
    else:
        victim = max(options, key=tokens.get)
    print("\nCaster:", caster, " Victim:", victim)
    resolve(caster, victim, caster, victim)
    resolve(victim, caster, caster, victim)
    print(tokens)
    sane = [n for n in names if tokens[n] > 0]
    turn += 1

if sane:
    print(sane[0], "won the game!!")
else:
    print("Cthulhu won the game!!")
