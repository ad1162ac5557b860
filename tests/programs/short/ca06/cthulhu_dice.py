import random

die = ["Yellow Sign"] * 5 + ["Tentacle"] * 4 + ["Elder Sign", "Cthulhu", "Eye"]
sanity = {"Human": 3, "Alice": 3, "Bob": 3, "Carol": 3}
order = ["Human", "Alice", "Bob", "Carol"]


def roll(who):
    result = random.choice(die)
    print(who, "rolled:", result)
    if who == "Human":
        while result not in ["Yellow Sign", "Tentacle", "Elder Sign", "Cthulhu"]:
            result = input("Type the result you want (Yellow Sign, Tentacle, Elder Sign, Cthulhu): ")
            result = result.strip().title()
    else:
        while result == "Eye":
            result = random.choice(die)
            print(who, "re-rolled:", result)
    return result


def lose(who):
    if sanity[who] > 0:
        sanity[who] = sanity[who] - 1
        if sanity[who] == 0:
            print(who, "went mad!")


def apply(result, roller, target, caster, victim):
    if result == "Yellow Sign":
        lose(target)
    elif result == "Tentacle":
        if sanity[victim] > 0:
            lose(victim)
            if sanity[caster] > 0:
                sanity[caster] = sanity[caster] + 1
    elif result == "Elder Sign":
        if sum(sanity.values()) < 18:
            sanity[roller] = sanity[roller] + 1
    elif result == "Cthulhu":
        for name in order:
            lose(name)


print("Cthulhu Dice")
print("============")
print(sanity)
turn = 0
playing = True
while playing:
    caster = order[turn % 4]
    turn = turn + 1
    choices = []
    for name in order:
        if name != caster and sanity[name] > 0:
            choices.append(name)

    print()
    print("It is " + caster + "'s turn")
    if caster == "Human":
        victim = ""
        while victim not in choices:
            print("You can attack:", ", ".join(choices))
            victim = input("Type a name: ").strip().title()
    else:
        victim = choices[0]
        for name in choices:
            if sanity[name] > sanity[victim]:
                victim = name

    print(caster, "attacks", victim)
    apply(roll(caster), caster, victim, caster, victim)
    print(victim, "fights back")
    apply(roll(victim), victim, caster, caster, victim)
    print(sanity)

    left = []
    for name in order:
        if sanity[name] > 0:
            left.append(name)
    if len(left) == 1:
        print(left[0], "wins the game!!!")
        playing = False
    elif len(left) == 0:
        print("Cthulhu wins the game!!!")
        playing = False
