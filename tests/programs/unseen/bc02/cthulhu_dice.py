"""
Cthulhu Dice
============
A console version of the Steve Jackson Games dice game for one human
and three computer opponents.
"""

from __future__ import annotations

import random
from dataclasses import dataclass
from enum import Enum

STARTING_SANITY = 3
TOTAL_TOKENS = 18
WIDTH = 52


class Face(Enum):
    YELLOW_SIGN = "Yellow Sign"
    TENTACLE = "Tentacle"
    ELDER_SIGN = "Elder Sign"
    CTHULHU = "Cthulhu"
    EYE = "Eye"


FACE_WEIGHTS = {
    Face.YELLOW_SIGN: 5,
    Face.TENTACLE: 4,
    Face.ELDER_SIGN: 1,
    Face.CTHULHU: 1,
    Face.EYE: 1,
}

FACE_HELP = {
    Face.YELLOW_SIGN: "your target loses 1 sanity",
    Face.TENTACLE: "the caster takes 1 sanity from the victim",
    Face.ELDER_SIGN: "you regain 1 sanity",
    Face.CTHULHU: "everyone loses 1 sanity",
}


@dataclass(eq=False)
class Player:
    """One seat at the table."""

    name: str
    is_human: bool = False
    sanity: int = STARTING_SANITY

    @property
    def is_mad(self) -> bool:
        return self.sanity == 0

    def lose_token(self) -> bool:
        """Remove one token. Returns False if there was none to remove."""
        if self.is_mad:
            return False
        self.sanity -= 1
        return True


def roll_die() -> Face:
    """Roll the weighted twelve-sided die."""
    return random.choices(list(FACE_WEIGHTS), weights=list(FACE_WEIGHTS.values()))[0]


def prompt_menu(title: str, options: list[str]) -> int:
    """Show a numbered menu and return the zero-based index selected."""
    print(title)
    for number, option in enumerate(options, start=1):
        print(f"  [{number}] {option}")
    while True:
        raw = input("> ").strip()
        if raw.isdecimal() and 1 <= int(raw) <= len(options):
            return int(raw) - 1
        print(f"Invalid choice. Enter a number between 1 and {len(options)}.")


class Game:
    """Holds the state of one game and runs its turns."""

    def __init__(self, human_name: str) -> None:
        self.players = [
            Player(human_name, is_human=True),
            Player("Acolyte"),
            Player("Librarian"),
            Player("Sailor"),
        ]
        self.turn = 0

    @property
    def pool(self) -> int:
        """Tokens currently held by Cthulhu."""
        return TOTAL_TOKENS - sum(p.sanity for p in self.players)

    @property
    def sane_players(self) -> list[Player]:
        return [p for p in self.players if not p.is_mad]

    def show_status(self) -> None:
        print("-" * WIDTH)
        for player in self.players:
            state = "MAD" if player.is_mad else "●" * player.sanity
            print(f"  {player.name:<14}{player.sanity:>2}  {state}")
        print(f"  {'Cthulhu':<14}{self.pool:>2}")
        print("-" * WIDTH)

    def choose_victim(self, caster: Player) -> Player:
        candidates = [p for p in self.sane_players if p is not caster]
        if not caster.is_human:
            # max() returns the first of several equal items
            return max(candidates, key=lambda p: p.sanity)
        labels = [f"{p.name} ({p.sanity} sanity)" for p in candidates]
        return candidates[prompt_menu("Choose your victim:", labels)]

    def get_face(self, roller: Player) -> Face:
        """Roll for a player, resolving the Eye into a concrete face."""
        face = roll_die()
        print(f"🎲 {roller.name} rolls {face.value}!")
        if face is Face.EYE and roller.is_human:
            faces = list(FACE_HELP)
            labels = [f"{f.value} - {FACE_HELP[f]}" for f in faces]
            return faces[prompt_menu("The Eye opens. Choose any result:", labels)]
        while face is Face.EYE:
            face = roll_die()
            print(f"🎲 {roller.name} re-rolls and gets {face.value}!")
        return face

    def resolve(self, roller: Player, caster: Player, victim: Player) -> None:
        """Roll the die and apply its effect."""
        face = self.get_face(roller)
        target = victim if roller is caster else caster

        if face is Face.YELLOW_SIGN:
            if target.lose_token():
                print(f"   {target.name} loses 1 sanity to Cthulhu.")
            else:
                print(f"   {target.name} has nothing left to lose.")
        elif face is Face.TENTACLE:
            if not victim.lose_token():
                print(f"   {victim.name} has nothing left to take.")
            elif caster.is_mad:
                print(f"   {caster.name} is mad, so {victim.name}'s token goes to Cthulhu.")
            else:
                caster.sanity += 1
                print(f"   {caster.name} steals 1 sanity from {victim.name}.")
        elif face is Face.ELDER_SIGN:
            if self.pool > 0:
                roller.sanity += 1
                print(f"   {roller.name} regains 1 sanity from Cthulhu.")
            else:
                print("   All 18 tokens are in play. Nothing happens.")
        else:
            for player in self.players:
                player.lose_token()
            print("   Cthulhu stirs! Every player loses 1 sanity.")

    def play_turn(self) -> None:
        caster = self.players[self.turn % len(self.players)]
        self.turn += 1
        print(f"\nTurn {self.turn}: {caster.name} is the caster")
        victim = self.choose_victim(caster)
        print(f"{caster.name} attacks {victim.name}.")
        self.resolve(caster, caster, victim)
        print(f"{victim.name} strikes back.")
        self.resolve(victim, caster, victim)
        self.show_status()

    def play(self) -> None:
        self.show_status()
        while len(self.sane_players) > 1:
            self.play_turn()
        if self.sane_players:
            print(f"\n🏆 {self.sane_players[0].name} is the last sane player and wins!")
        else:
            print("\n🐙 Madness takes you all. Cthulhu wins!")


def main() -> None:
    print("=" * WIDTH)
    print("CTHULHU DICE".center(WIDTH))
    print("=" * WIDTH)
    name = input("Enter your name: ").strip() or "Investigator"
    while True:
        Game(name).play()
        if not input("\nPlay again? (y/n): ").strip().lower().startswith("y"):
            break
    print("Thanks for playing!")


if __name__ == "__main__":
    try:
        main()
    except (KeyboardInterrupt, EOFError):
        print("\nGoodbye.")
