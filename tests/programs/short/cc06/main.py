"""Cthulhu Dice for one human and three computer players.

Interpretation: the rules say that a mad player cannot be the victim, so
nobody counterattacks a caster who started the turn mad. A victim who has
just been driven mad is in no state to respond either.
"""

import random

TOKEN_LIMIT = 18
FACE_COUNTS = {"Yellow Sign": 5, "Tentacle": 4, "Elder Sign": 1, "Cthulhu": 1, "Eye": 1}
SHORTCUTS = {"y": "Yellow Sign", "t": "Tentacle", "e": "Elder Sign", "c": "Cthulhu"}
HELP = "Be the last player with sanity. Mad players keep attacking but cannot be attacked."


class Table:
    """Tracks the sanity tokens of seats 1 to 4."""

    def __init__(self):
        self.tokens = {seat: 3 for seat in range(1, 5)}

    def sane_seats(self):
        return [seat for seat, count in self.tokens.items() if count > 0]

    def remove(self, seat):
        """Take one token from a seat, and say whether there was one."""
        had_one = self.tokens[seat] > 0
        if had_one:
            self.tokens[seat] -= 1
        return had_one

    def apply(self, face, roller, caster, victim):
        """Move the tokens for one face."""
        if face == "Yellow Sign":
            self.remove(caster if roller == victim else victim)
        elif face == "Tentacle":
            if self.remove(victim) and self.tokens[caster] > 0:
                self.tokens[caster] += 1
        elif face == "Elder Sign":
            if sum(self.tokens.values()) < TOKEN_LIMIT:
                self.tokens[roller] += 1
        elif face == "Cthulhu":
            for seat in self.tokens:
                self.remove(seat)


def label(seat):
    """Return the display name for a seat."""
    return "Player 1 (you)" if seat == 1 else f"Player {seat} (AI)"


def prompt(message, valid):
    """Ask until one of the valid answers is given."""
    while True:
        answer = input(message).strip().lower()
        if answer in valid:
            return answer
        print(HELP if answer == "?" else f"'{answer}' is not valid here. Type ? for help.")


def roll_for(seat):
    """Roll the die for a seat and return the face that takes effect."""
    sides = [face for face, count in FACE_COUNTS.items() for _ in range(count)]
    while True:
        random.shuffle(sides)
        print(f"  {label(seat)} rolls: {sides[0]}")
        if sides[0] != "Eye":
            return sides[0]
        if seat == 1:
            return SHORTCUTS[prompt("  Choose (Y)ellow Sign, (T)entacle, (E)lder Sign or (C)thulhu: ", SHORTCUTS)]


def take_turn(table, caster):
    """Play an attack and its counterattack, then summarise the changes."""
    before = dict(table.tokens)
    candidates = [seat for seat in table.sane_seats() if seat != caster]
    if caster == 1:
        valid = [str(seat) for seat in candidates]
        victim = int(prompt(f"Choose a victim [{', '.join(valid)}]: ", valid))
    else:
        victim = min(candidates, key=lambda seat: (-table.tokens[seat], seat))
    print(f"Attack: {label(caster)} against {label(victim)}")
    table.apply(roll_for(caster), caster, caster, victim)
    if before[caster] > 0 and table.tokens[victim] > 0:
        print(f"Counterattack: {label(victim)} against {label(caster)}")
        table.apply(roll_for(victim), victim, caster, victim)
    print("Sanity after this turn:")
    for seat, count in table.tokens.items():
        change = f" (was {before[seat]})" if count != before[seat] else ""
        print(f"  {label(seat)}: {count}{change}")
    print()


def main():
    """Run one game."""
    print("Cthulhu Dice. Every player begins with 3 sanity tokens.\n")
    table = Table()
    caster = 1
    while len(table.sane_seats()) > 1:
        take_turn(table, caster)
        caster = caster % 4 + 1
    survivors = table.sane_seats()
    if survivors:
        print(f"Result: {label(survivors[0])} wins.")
    else:
        print("Result: all players are mad, so Cthulhu wins.")


if __name__ == "__main__":
    main()
