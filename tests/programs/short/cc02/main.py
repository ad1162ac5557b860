from __future__ import annotations

import random
from collections import deque
from enum import Enum

HUMAN = "South"
SEATS = (HUMAN, "West", "North", "East")
sanity = dict.fromkeys(SEATS, 3)


class Face(Enum):
    YELLOW_SIGN = 5
    TENTACLE = 4
    ELDER_SIGN = 3
    CTHULHU = 2
    EYE = 1


SIDES = (*[Face.YELLOW_SIGN] * 5, *[Face.TENTACLE] * 4, Face.ELDER_SIGN, Face.CTHULHU, Face.EYE)


def log(tag: str, message: str) -> None:
    print(f"[{tag:^7}] {message}")


def take(name: str) -> int:
    taken = min(1, sanity[name])
    sanity[name] -= taken
    return taken


def yellow_sign(roller: str, caster: str, victim: str) -> None:
    take(victim if roller == caster else caster)


def tentacle(roller: str, caster: str, victim: str) -> None:
    loot = take(victim)
    if sanity[caster]:
        sanity[caster] += loot


def elder_sign(roller: str, caster: str, victim: str) -> None:
    sanity[roller] += sum(sanity.values()) < 18


def cthulhu(roller: str, caster: str, victim: str) -> None:
    for name in SEATS:
        take(name)


EFFECTS = {Face.YELLOW_SIGN: yellow_sign, Face.TENTACLE: tentacle,
           Face.ELDER_SIGN: elder_sign, Face.CTHULHU: cthulhu}


def choose(prompt: str, options: dict):
    while (key := input(prompt).strip().lower()) not in options:
        log("error", f"expected one of: {', '.join(options)}")
    return options[key]


def roll(tag: str, roller: str, caster: str, victim: str) -> None:
    while (face := random.choice(SIDES)) is Face.EYE and roller != HUMAN:
        log(tag, f"{roller} rolls EYE, rerolling")
    log(tag, f"{roller} rolls {face.name}")
    if face is Face.EYE:
        options = {str(n): f for n, f in enumerate(EFFECTS, 1)}
        face = choose(" ".join(f"{n}:{f.name}" for n, f in options.items()) + " ? ", options)
    EFFECTS[face](roller, caster, victim)
    log("state", str(sanity))


def main() -> None:
    log("start", f"Cthulhu Dice. You sit {HUMAN}.")
    log("state", str(sanity))
    queue = deque(SEATS)
    while len(sane := [name for name in queue if sanity[name]]) > 1:
        caster = queue[0]
        targets = [name for name in sane if name != caster]
        if caster == HUMAN:
            victim = choose(f"Victim <{'|'.join(targets)}>: ", {t.lower(): t for t in targets})
        else:
            victim = sorted(targets, key=lambda name: -sanity[name])[0]
        log("turn", f"{caster} => {victim}")
        roll("attack", caster, caster, victim)
        if sanity[victim]:
            roll("counter", victim, caster, victim)
        queue.rotate(-1)
        print()
    log("end", f"{sane[0] if sane else 'Cthulhu'} wins")


if __name__ == "__main__":
    main()
