from collections import deque
from random import getrandbits

CODES = {"ys": "Yellow Sign", "t": "Tentacle", "es": "Elder Sign", "c": "Cthulhu"}
people = [
    {"name": "Student", "san": 3, "ai": False},
    {"name": "Professor", "san": 3, "ai": True},
    {"name": "Librarian", "san": 3, "ai": True},
    {"name": "Sailor", "san": 3, "ai": True},
]


def d12():
    n = getrandbits(4)
    while n > 11:
        n = getrandbits(4)
    return (["ys"] * 5 + ["t"] * 4 + ["es", "c", "eye"])[n]


def hearts():
    for p in people:
        print("   " + p["name"].ljust(10), "\u2665" * p["san"] or "(mad)")


def hurt(p):
    if p["san"]:
        p["san"] -= 1
        print("   " + p["name"], "-1")


def heal(p):
    p["san"] += 1
    print("   " + p["name"], "+1")


def cast(roller, caster, victim):
    code = "eye"
    while code == "eye":
        code = d12()
        print(roller["name"] + "'s roll:", CODES.get(code, "Eye"))
        if not roller["ai"]:
            while code not in CODES:
                code = input("ys (Yellow Sign), t (Tentacle), es (Elder Sign) or c (Cthulhu)? ").lower()
    if code == "ys":
        hurt(victim if roller is caster else caster)
    elif code == "t" and victim["san"]:
        hurt(victim)
        if caster["san"]:
            heal(caster)
    elif code == "es" and sum(p["san"] for p in people) < 18:
        heal(roller)
    elif code == "c":
        for p in people:
            hurt(p)


def aim(line):
    others = [p for p in list(line)[1:] if p["san"]]
    if line[0]["ai"]:
        return max(others, key=lambda p: p["san"])
    menu = {str(i): p for i, p in enumerate(others, 1)}
    while True:
        key = input("Aim at " + "  ".join(f"<{k}> {p['name']}" for k, p in menu.items()) + " : ")
        if key in menu:
            return menu[key]


print("You are the Student.")
line = deque(people)
hearts()
while sum(1 for p in people if p["san"]) > 1:
    caster = line[0]
    began_sane = caster["san"] > 0
    victim = aim(line)
    print("\n" + caster["name"], "aims at", victim["name"])
    cast(caster, caster, victim)
    if began_sane:
        cast(victim, caster, victim)
    hearts()
    line.rotate(-1)

best = max(people, key=lambda p: p["san"])
if best["san"]:
    print("Last one standing:", best["name"])
else:
    print("Madness takes all. Cthulhu claims the win.")
