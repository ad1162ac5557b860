#!/usr/bin/env python3
"""Cthulhu Dice - a terminal game of dwindling sanity."""

import itertools
import random
import sys
from typing import Callable, Dict, List, NamedTuple

# ----------------------------------------------------------------------
# Configuration
# ----------------------------------------------------------------------
INITIAL_SANITY = 3
TOKEN_LIMIT = 18
OPPONENTS = ("Deep One", "Ghoul", "Shoggoth")

YELLOW_SIGN = "Yellow Sign"
TENTACLE = "Tentacle"
ELDER_SIGN = "Elder Sign"
CTHULHU = "Cthulhu"
EYE = "Eye"

DIE_FACES = (YELLOW_SIGN,) * 5 + (TENTACLE,) * 4 + (ELDER_SIGN, CTHULHU, EYE)


# ----------------------------------------------------------------------
# Presentation
# ----------------------------------------------------------------------
class Style:
    """ANSI escape codes."""

    BOLD = "\033[1m"
    RED = "\033[91m"
    GREEN = "\033[92m"
    YELLOW = "\033[93m"
    CYAN = "\033[96m"
    RESET = "\033[0m"


def paint(text: str, style: str) -> str:
    """Wrap text in a colour code."""
    return f"{style}{text}{Style.RESET}"


def banner(text: str) -> None:
    """Print text inside a box."""
    print("╔" + "═" * 44 + "╗")
    print("║" + text.center(44) + "║")
    print("╚" + "═" * 44 + "╝")


def read_option(prompt: str, options: Dict[str, object]):
    """Prompt until one of the keys is entered and return its value."""
    while True:
        key = input(paint(prompt, Style.CYAN)).strip().lower()
        if key in options:
            return options[key]
        print(paint(f"Please enter one of: {', '.join(options)}", Style.RED))


# ----------------------------------------------------------------------
# Players
# ----------------------------------------------------------------------
class Player:
    """Behaviour shared by all players."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.sanity = INITIAL_SANITY

    def roll(self) -> str:
        face = DIE_FACES[random.randrange(len(DIE_FACES))]
        print(f"  {self.name} rolls → {paint(face, Style.YELLOW)}")
        return self.handle_eye() if face == EYE else face

    def handle_eye(self) -> str:
        raise NotImplementedError

    def pick_victim(self, candidates: List["Player"]) -> "Player":
        raise NotImplementedError


class HumanPlayer(Player):
    """Makes decisions through the console."""

    def handle_eye(self) -> str:
        options = dict(zip("abcd", (YELLOW_SIGN, TENTACLE, ELDER_SIGN, CTHULHU)))
        for key, face in options.items():
            print(f"    {key}) {face}")
        return read_option("  Choose the outcome: ", options)

    def pick_victim(self, candidates: List[Player]) -> Player:
        options = dict(zip("abc", candidates))
        for key, player in options.items():
            print(f"    {key}) {player.name} — {player.sanity} sanity")
        return read_option("  Choose your victim: ", options)


class ComputerPlayer(Player):
    """Follows the fixed strategy from the assignment."""

    def handle_eye(self) -> str:
        return self.roll()

    def pick_victim(self, candidates: List[Player]) -> Player:
        return sorted(candidates, key=lambda p: -p.sanity)[0]


class Exchange(NamedTuple):
    """Who is involved in a single roll."""

    caster: Player
    victim: Player
    roller: Player
    target: Player


# ----------------------------------------------------------------------
# Game engine
# ----------------------------------------------------------------------
class CthulhuDice:
    """Coordinates a full game."""

    def __init__(self) -> None:
        self.players: List[Player] = [HumanPlayer("Investigator")]
        self.players += [ComputerPlayer(name) for name in OPPONENTS]
        self.hoard = TOKEN_LIMIT - INITIAL_SANITY * len(self.players)
        self.effects: Dict[str, Callable[[Exchange], None]] = {
            YELLOW_SIGN: self._yellow_sign,
            TENTACLE: self._tentacle,
            ELDER_SIGN: self._elder_sign,
            CTHULHU: self._cthulhu,
        }

    def _feed_cthulhu(self, player: Player) -> None:
        if player.sanity > 0:
            player.sanity -= 1
            self.hoard += 1
            print(f"    {player.name} surrenders a token to Cthulhu.")

    def _yellow_sign(self, exchange: Exchange) -> None:
        self._feed_cthulhu(exchange.target)

    def _tentacle(self, exchange: Exchange) -> None:
        caster, victim = exchange.caster, exchange.victim
        if victim.sanity == 0:
            print("    The tentacle finds nothing to grasp.")
            return
        victim.sanity -= 1
        caster.sanity += 1
        print(f"    {caster.name} drags a token away from {victim.name}.")

    def _elder_sign(self, exchange: Exchange) -> None:
        if self.hoard == 0:
            print("    Cthulhu's hoard is empty.")
            return
        self.hoard -= 1
        exchange.roller.sanity += 1
        print(f"    {exchange.roller.name} reclaims a token from Cthulhu.")

    def _cthulhu(self, _: Exchange) -> None:
        for player in self.players:
            self._feed_cthulhu(player)

    def survivors(self) -> List[Player]:
        """Players who still hold at least one token."""
        return [p for p in self.players if p.sanity > 0]

    def render(self) -> None:
        """Draw the scoreboard."""
        print()
        for p in self.players:
            bar = paint("♥" * p.sanity, Style.GREEN) if p.sanity else paint("MAD", Style.RED)
            print(f"  │ {p.name:<13} {bar} ({p.sanity})")
        print(f"  │ {'Cthulhu':<13} ({self.hoard})\n")

    def take_turn(self, caster: Player) -> None:
        """One attack and its counterattack."""
        print(paint(f"▶ {caster.name}'s turn", Style.BOLD))
        victim = caster.pick_victim([p for p in self.survivors() if p is not caster])
        for roller, target, verb in ((caster, victim, "attacks"), (victim, caster, "counterattacks")):
            print(f"  {roller.name} {verb} {target.name}!")
            self.effects[roller.roll()](Exchange(caster, victim, roller, target))

    def run(self) -> None:
        """Play until at most one player is sane."""
        self.render()
        for caster in itertools.cycle(self.players):
            self.take_turn(caster)
            self.render()
            remaining = self.survivors()
            if len(remaining) <= 1:
                winner = remaining[0].name if remaining else "Cthulhu"
                banner(f"{winner} wins!")
                return


def main() -> int:
    banner("C T H U L H U   D I C E")
    print("You are the Investigator. Keep your mind longer than the others.")
    try:
        input("Press Enter to begin the ritual...")
        CthulhuDice().run()
    except (EOFError, KeyboardInterrupt):
        print("\nThe ritual is abandoned.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
