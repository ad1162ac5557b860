from random import shuffle

ORDER = ["Red", "Blue", "Green", "Purple"]
HUMAN = "Red"
sanity = {name: 3 for name in ORDER}


def throw(name):
    sides = ["yellow sign"] * 5 + ["tentacle"] * 4 + ["elder sign", "cthulhu", "eye"]
    shuffle(sides)
    print(name, "gets", sides[0])
    return sides[0]


def eye_menu():
    picks = {"1": "yellow sign", "2": "tentacle", "3": "elder sign", "4": "cthulhu"}
    answer = ""
    while answer not in picks:
        for k in picks:
            print("   ", k, "-", picks[k])
        answer = input("Which one do you want? ").strip()
    return picks[answer]


def choose(caster):
    sane = [n for n in ORDER if n != caster and sanity[n] > 0]
    if caster != HUMAN:
        return max(sane, key=sanity.get)
    while True:
        for n in sane:
            if input("Attack " + n + "? (y/n) ").lower().startswith("y"):
                return n
        print("You have to attack somebody.")


def take(name):
    if sanity[name] == 0:
        return False
    sanity[name] -= 1
    return True


def half_turn(roller, target, caster, victim):
    side = throw(roller)
    while side == "eye":
        if roller == HUMAN:
            side = eye_menu()
        else:
            side = throw(roller)
    if side == "yellow sign":
        take(target)
    if side == "tentacle":
        if take(victim) and sanity[caster] > 0:
            sanity[caster] += 1
    if side == "elder sign" and sum(sanity.values()) < 18:
        sanity[roller] += 1
    if side == "cthulhu":
        for n in ORDER:
            take(n)


def status():
    print(" ".join("%s=%d" % (n, sanity[n]) for n in ORDER))


print("Cthulhu Dice. You play Red.")
status()
turn = 0
left = ORDER
while len(left) > 1:
    caster = ORDER[turn % 4]
    turn += 1
    print("\n--- turn", turn, "---")
    victim = choose(caster)
    print(caster, "goes after", victim)
    half_turn(caster, victim, caster, victim)
    if sanity[caster] > 0:
        half_turn(victim, caster, caster, victim)
    else:
        print("No counterattack on a mad caster.")
    status()
    left = [n for n in ORDER if sanity[n] > 0]

print("And the winner is...", left[0] if left else "Cthulhu")
