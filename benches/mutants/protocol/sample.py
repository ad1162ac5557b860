"""Draws the mutants of one game's solution, with one mistake or two."""

from __future__ import annotations

import random
from dataclasses import dataclass

from ..benchmark import Program
from ..edits import MissingText, replace_all
from .mistakes import Mistake
from .oracle import Oracle
from .solutions import (
    BINDING_READINGS,
    FREE_READINGS,
    Readings,
    read_solution,
    with_readings,
)

# The other mutants keep the default readings, which a random choice would seldom give all at once.
SHARE_WITH_RANDOM_READINGS = 0.75
# Many tries fail, because the two mistakes share a rule or one hides the other.
TRIES_FOR_EACH_PAIR = 20


@dataclass(frozen=True, kw_only=True)
class Mutant(Program):
    readings: Readings
    mistakes: list[Mistake]


class Sampler:
    def __init__(self, game: str, seed: int) -> None:
        self.game = game
        self.rng = random.Random(seed)
        self.solution = read_solution(game)
        self.oracle = Oracle(game, self.solution)
        self.drawn = 0

    def singles(self, mistakes: list[Mistake], count: int | None) -> list[Mutant]:
        self.rng.shuffle(mistakes)
        mutants = []
        for mistake in mistakes[:count]:
            readings = self.random_readings()
            source = self.source_with(mistake, readings)
            mutants.append(self.new_mutant(self.oracle.classify(source), source, readings, [mistake]))
        return mutants

    def pairs(self, wrong: list[Mutant], count: int) -> list[Mutant]:
        pairs: list[Mutant] = []
        for _ in range(count * TRIES_FOR_EACH_PAIR):
            if len(pairs) == count or len(wrong) < 2:
                break
            first, second = self.rng.sample(wrong, 2)
            if pair := self.with_second_mistake(first, second.mistakes[0]):
                pairs.append(pair)
        return pairs

    def with_second_mistake(self, mutant: Mutant, added: Mistake) -> Mutant | None:
        """None unless the two mistakes break different rules, and neither hides the other."""
        first = mutant.mistakes[0]
        if first.fair_rules & added.fair_rules:
            return None
        try:
            both = replace_all(mutant.source, added.replacements)
        except MissingText:
            return None
        # The second change was found wrong under other readings, and may be harmless under these.
        added_alone = self.source_with(added, mutant.readings)
        if self.oracle.classify(added_alone) != "wrong" or self.oracle.classify(both) != "wrong":
            return None
        answers = self.oracle.sample_answers(both)
        if any(answers == self.oracle.sample_answers(single) for single in (mutant.source, added_alone)):
            return None
        return self.new_mutant("pair", both, mutant.readings, [first, added])

    def random_readings(self) -> Readings:
        choices = BINDING_READINGS[self.game] | FREE_READINGS[self.game]
        readings = {reading: self.rng.choice(values) for reading, values in choices.items()}
        return readings if self.rng.random() < SHARE_WITH_RANDOM_READINGS else {}

    def source_with(self, mistake: Mistake, readings: Readings) -> str:
        return with_readings(replace_all(self.solution, mistake.replacements), readings)

    def new_mutant(self, kind: str, source: str, readings: Readings, mistakes: list[Mistake]) -> Mutant:
        self.drawn += 1
        descriptions = " & ".join(mistake.description for mistake in mistakes)
        return Mutant(
            name=f"{self.game}-{self.drawn:04}",
            game=self.game,
            file="main.py",
            source=source,
            kind=kind,
            note=f"{descriptions} [{' '.join(readings.values())}]",
            readings=readings,
            mistakes=mistakes,
        )
