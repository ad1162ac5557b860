import random
from enum import Enum


class Face(Enum):
    YELLOW_SIGN = 1
    TENTACLE = 2
    ELDER_SIGN = 3
    CTHULHU = 4
    EYE = 5


SIDES = [Face.YELLOW_SIGN] * 5 + [Face.TENTACLE] * 4 + [Face.ELDER_SIGN, Face.CTHULHU, Face.EYE]
NAMES = ["Alpha", "Beta", "Gamma", "Delta"]
pile = {"Alpha": 3, "Beta": 3, "Gamma": 3, "Delta": 3, "Cthulhu": 6}


def move(source, dest):
    if pile[source] > 0:
        pile[source] -= 1
        pile[dest] += 1
        print(f"    token: {source} to {dest}")


def yellow(roller, caster, victim):
    move(victim if roller == caster else caster, "Cthulhu")


def tentacle(roller, caster, victim):
    move(victim, caster if pile[caster] else "Cthulhu")


def elder(roller, caster, victim):
    move("Cthulhu", roller)


def cthulhu(roller, caster, victim):
    for name in NAMES:
        move(name, "Cthulhu")


ACTIONS = {Face.YELLOW_SIGN: yellow, Face.TENTACLE: tentacle, Face.ELDER_SIGN: elder, Face.CTHULHU: cthulhu}


def roll(name):
    while True:
        face = random.sample(SIDES, 1)[0]
        print(f"  {name}: {face.name}")
        if face is not Face.EYE:
            return face
        while name == "Alpha":
            text = input("  Choose " + ", ".join(f"{f.value}={f.name}" for f in ACTIONS) + ": ")
            if text in ("1", "2", "3", "4"):
                return Face(int(text))


def select(caster):
    legal = [n for n in NAMES if n != caster and pile[n]]
    if caster != "Alpha":
        return max(legal, key=pile.get)
    text = ""
    while text not in legal:
        text = input("Target [" + "/".join(legal) + "]: ").strip().capitalize()
    return text


def main():
    print("You are Alpha.")
    turn = 0
    while True:
        print(", ".join(f"{n} x{k}" for n, k in pile.items()))
        sane = [n for n in NAMES if pile[n]]
        if len(sane) < 2:
            break
        caster = NAMES[turn % 4]
        victim = select(caster)
        print(f"\n{caster} (caster) / {victim} (victim)")
        for roller in (caster, victim):
            ACTIONS[roll(roller)](roller, caster, victim)
        turn += 1
    print("Result:", sane[0] if sane else "Cthulhu", "is the victor")


main()
