"""Cthulhu Dice against three bots."""
import random
from dataclasses import dataclass

DIE = "YTYTYTYTYECI"
LABEL = {"Y": "a Yellow Sign", "T": "a Tentacle", "E": "an Elder Sign", "C": "Cthulhu", "I": "the Eye"}


@dataclass
class Seat:
    name: str
    tokens: int = 3


seats = [Seat("Human"), Seat("Bot 1"), Seat("Bot 2"), Seat("Bot 3")]
me = seats[0]


def sane():
    return [s for s in seats if s.tokens]


def gauges():
    for s in seats:
        print(f"{s.name:>6} [{'#' * s.tokens:.<8}] {s.tokens}{'' if s.tokens else ' insane'}")


def roll(who):
    face = DIE[random.randrange(12)]
    print("You roll" if who is me else f"{who.name} rolls", LABEL[face])
    if face != "I":
        return face
    if who is not me:
        return roll(who)
    while True:
        pick = input("a) Yellow Sign  b) Tentacle  c) Elder Sign  d) Cthulhu\n>>> ").lower()
        if pick in ("a", "b", "c", "d"):
            return "YTEC"["abcd".index(pick)]


def apply(face, roller, caster, victim):
    losers = []
    if face == "Y":
        losers = [caster if roller is victim else victim]
    elif face == "C":
        losers = seats
    elif face == "T":
        losers = [victim]
        if caster.tokens and victim.tokens:
            caster.tokens += 1
    elif sum(s.tokens for s in seats) < 18:
        roller.tokens += 1
    for s in losers:
        s.tokens = max(s.tokens - 1, 0)


def target(caster):
    if caster is not me:
        return sorted((s for s in seats if s is not caster), key=lambda s: -s.tokens)[0]
    while True:
        pick = input("Number of the bot you want to hit\n>>> ")
        if pick in ("1", "2", "3") and seats[int(pick)].tokens:
            return seats[int(pick)]
        print("Pick a bot from 1 to 3 that still has tokens.")


def main():
    turn = 0
    gauges()
    while len(sane()) > 1:
        caster = seats[turn % 4]
        victim = target(caster)
        print(f"\n{caster.name} ==> {victim.name}")
        apply(roll(caster), caster, caster, victim)
        apply(roll(victim), victim, caster, victim)
        gauges()
        turn += 1
    if not sane():
        print("Everybody lost to Cthulhu.")
    elif me.tokens:
        print("Congratulations, you beat the bots!")
    else:
        print(f"You lose. {sane()[0].name} outlasted everyone.")


if __name__ == "__main__":
    main()
