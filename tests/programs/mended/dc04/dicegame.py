from random import randint

you = 3
cpu1 = 3
cpu2 = 3
cpu3 = 3

def get(name):
    if name == "Human":
        return you
    if name == "Abe":
        return cpu1
    if name == "Bea":
        return cpu2
    if name == "Cal":
        return cpu3

def add(name, n):
    global you, cpu1, cpu2, cpu3
    if name == "Human":
        you = max(0, you + n)
    if name == "Abe":
        cpu1 = max(0, cpu1 + n)
    if name == "Bea":
        cpu2 = max(0, cpu2 + n)
    if name == "Cal":
        cpu3 = max(0, cpu3 + n)

def rolldie(name):
    if name == "Human":
        input("press enter to roll ")
    x = randint(1, 12)
    #print(x)
    if x in (1, 2, 3, 4, 5):
        return "yellow sign"
    elif x in (6, 7, 8, 9):
        return "tentacle"
    elif x == 10:
        return "elder sign"
    elif x == 11:
        return "cthulhu"
    print(name, "rolled an eye")
    if name == "Human":
        return input("type yellow sign, tentacle, elder sign or cthulhu: ").lower()
    return rolldie(name)

def fight(caster, victim):
    print(caster, "is attacking", victim)
    for roller, target in [(caster, victim), (victim, caster)]:
        r = rolldie(roller)
        print(roller, "rolled", r)
        if r == "yellow sign":
            add(target, -1)
        elif r == "tentacle":
            if get(victim) > 0:
                add(victim, -1)
                if get(caster) > 0:
                    add(caster, 1)
        elif r == "elder sign":
            if you + cpu1 + cpu2 + cpu3 < 18:
                add(roller, 1)
        elif r == "cthulhu":
            add("Human", -1)
            add("Abe", -1)
            add("Bea", -1)
            add("Cal", -1)
    print("Human =", you, "| Abe =", cpu1, "| Bea =", cpu2, "| Cal =", cpu3)
    print("")

def over():
    return [you, cpu1, cpu2, cpu3].count(0) >= 3

print("*** CTHULHU DICE ***")
print("Everyone has 3 sanity")
while True:
    # my turn
    who = input("who do you attack, Abe, Bea or Cal? ").capitalize()
    while who not in ["Abe", "Bea", "Cal"] or get(who) == 0:
        who = input("pick someone who is still sane: ").capitalize()
    fight("Human", who)
    if over():
        break

    # abes turn
    if you >= cpu2 and you >= cpu3:
        fight("Abe", "Human")
    elif cpu2 >= cpu3:
        fight("Abe", "Bea")
    else:
        fight("Abe", "Cal")
    if over():
        break

    # beas turn
    if you >= cpu1 and you >= cpu3:
        fight("Bea", "Human")
    elif cpu1 >= cpu3:
        fight("Bea", "Abe")
    else:
        fight("Bea", "Cal")
    if over():
        break

    # cals turn
    if you >= cpu1 and you >= cpu2:
        fight("Cal", "Human")
    elif cpu1 > cpu2:
        fight("Cal", "Abe")
    else:
        fight("Cal", "Bea")
    if over():
        break

if you > 0:
    print("Human wins!!")
elif cpu1 > 0:
    print("Abe wins!!")
elif cpu2 > 0:
    print("Bea wins!!")
elif cpu3 > 0:
    print("Cal wins!!")
else:
    print("Cthulhu wins!!")
