"""The dice and answers with which every mutant of a subject is played."""

from __future__ import annotations

import itertools
import random
from dataclasses import dataclass

from ..subject import Subject

# Every number of sides up to 13 divides this, so a die whose size was mutated still rolls fairly.
SPAN = 360360


@dataclass(frozen=True)
class Script:
    dice: list[int]
    """A die of n sides takes the next value modulo n. The game is cut short when they run out."""
    answers: list[str]
    fair: bool
    """Whether the dice are fair, so that the game may be used to test the program's die."""
    judged: bool = True
    """False where some answers are no option at all. Such a game is only compared with the subject's."""


def spread(rng: random.Random, sides: int, values: list[int]) -> list[int]:
    """Spreads the values over SPAN, while a die with this many sides still rolls the same."""
    return [value + sides * rng.randrange(SPAN // sides) for value in values]


def cthulhu_scripts(rng: random.Random) -> list[Script]:
    """Loaded games favour each side in turn, which reaches the cap wherever a subject puts its Elder Sign."""

    def script(weights: list[int], judged: bool = True) -> Script:
        dice = spread(rng, 12, rng.choices(range(12), weights, k=160))
        answers = rng.choices("1234" if judged else "0123459x", k=600)
        return Script(dice, answers, fair=len(set(weights)) == 1, judged=judged)

    scripts = []
    for side in range(12):
        scripts += [script([1] * 12) for _ in range(6)]
        scripts += [script([weight if other == side else 1 for other in range(12)]) for weight in (4, 8, 12, 24)]
        scripts.append(script([1] * 12, judged=False))
    return scripts


def zanzibar_scripts(rng: random.Random, asks_players: bool) -> list[Script]:
    """A loaded game draws its hands from a small palette, so that rare hands meet, and so do close ones."""
    # Faces count from 0 here, so 0 is a one and 5 is a six, which are the two that score high.
    hands = list(itertools.combinations_with_replacement(range(6), 3))
    combinations = [(3, 4, 5), (0, 1, 2), *((face,) * 3 for face in range(6))]
    plain = [hand for hand in hands if hand not in combinations]
    low = [hand for hand in plain if 0 not in hand and 5 not in hand]
    middling = [hand for hand in plain if hand.count(0) + hand.count(5) == 1]
    high = [hand for hand in plain if hand.count(0) + hand.count(5) > 1]

    def script(players: list[str], palette: list[tuple[int, int, int]] | None, judged: bool = True) -> Script:
        if palette:
            values = [value for hand in rng.choices(palette, k=300) for value in rng.sample(hand, 3)]
        else:
            values = rng.choices(range(6), k=900)
        answers = rng.choices(rng.choice(["yn", "yyyn", "ynnn"]) if judged else "ynYNx", k=600)
        if asks_players:
            answers = players + answers
        return Script(spread(rng, 6, values), answers, fair=not palette, judged=judged)

    palettes = [None, None, combinations, combinations + high[:8], low, middling, high]
    scripts = [script([players], palette) for players in "223456" for palette in palettes]
    return scripts + [script([odd, "2"], None, judged=False) for odd in "017x"]


def scripts_for(subject: Subject) -> list[Script]:
    rng = random.Random(1)
    if subject.game == "cthulhu":
        return cthulhu_scripts(rng)
    return zanzibar_scripts(rng, subject.asks_players)
