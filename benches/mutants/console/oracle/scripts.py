"""The dice and answers with which every mutant of a subject is played."""

from __future__ import annotations

import itertools
import random
from dataclasses import dataclass

from ..subject import Subject

# Every die of up to 13 sides divides this, so a mutated die is as fair as the script.
SPAN = 360360


@dataclass(frozen=True)
class Script:
    dice: list[int]
    """A die of n sides takes the next value modulo n. The game is cut short when they run out."""
    answers: list[str]
    fair: bool
    judged: bool = True
    """False where some answers are no option at all. Such a game is only compared with the subject's."""


def loaded(chance: random.Random, sides: int, values: list[int]) -> list[int]:
    return [value + sides * chance.randrange(SPAN // sides) for value in values]


def cthulhu(chance: random.Random) -> list[Script]:
    """Loaded games favour each side in turn, which reaches the cap wherever a subject puts its Elder Sign."""

    def script(weights: list[int], judged: bool = True) -> Script:
        dice = loaded(chance, 12, chance.choices(range(12), weights, k=160))
        answers = chance.choices("1234" if judged else "0123459x", k=600)
        return Script(dice, answers, len(set(weights)) == 1, judged)

    scripts = []
    for side in range(12):
        scripts += [script([1] * 12) for _ in range(6)]
        scripts += [script([weight if other == side else 1 for other in range(12)]) for weight in (4, 8, 12, 24)]
        scripts.append(script([1] * 12, judged=False))
    return scripts


def zanzibar(chance: random.Random, asks_players: bool) -> list[Script]:
    """Loaded games draw on a few hands, so that rare ones meet, and close ones too."""
    hands = list(itertools.combinations_with_replacement(range(6), 3))
    combinations = [(3, 4, 5), (0, 1, 2), *((face,) * 3 for face in range(6))]
    plain = [hand for hand in hands if hand not in combinations]
    low = [hand for hand in plain if 0 not in hand and 5 not in hand]
    middling = [hand for hand in plain if hand.count(0) + hand.count(5) == 1]
    high = [hand for hand in plain if hand.count(0) + hand.count(5) > 1]

    def script(players: list[str], palette: list[tuple[int, int, int]] | None, judged: bool = True) -> Script:
        if palette:
            values = [value for hand in chance.choices(palette, k=300) for value in chance.sample(hand, 3)]
        else:
            values = chance.choices(range(6), k=900)
        answers = chance.choices(chance.choice(["yn", "yyyn", "ynnn"]) if judged else "ynYNx", k=600)
        return Script(loaded(chance, 6, values), (players if asks_players else []) + answers, not palette, judged)

    palettes = [None, None, combinations, combinations + high[:8], low, middling, high]
    scripts = [script([players], palette) for players in "223456" for palette in palettes]
    return scripts + [script([odd, "2"], None, judged=False) for odd in "017x"]


def scripts_for(subject: Subject) -> list[Script]:
    chance = random.Random(1)
    return cthulhu(chance) if subject.game == "cthulhu" else zanzibar(chance, subject.asks_players)
