"""Decides whether a mutant is wrong, without the grader.

A mutant is correct if there is one choice of the binding readings under which the solution agrees with all its answers.
"""

from __future__ import annotations

import itertools
import random
import re
from typing import Any

from ..cpu_limit import OutOfTime, cpu_limit
from .solutions import BINDING_READINGS, load, with_readings
from .turns import random_turn

# More turns find rarer mistakes, but every mutant that is still correct has to play them all.
TURNS = 8000
# Even a mutant that is already known to be wrong answers this many requests, in case it also crashes.
SAMPLE_SIZE = 500
# A mutant that takes longer than this over all the requests is taken to hang.
CPU_SECONDS = 5

Fields = dict[str, list[str]]
"""A request or an answer, such as {"tokens": ["3", "2"]} for `tokens=3,2`."""


def parse(line: str) -> Fields:
    return {key: value.split(",") for key, value in re.findall(r"(\w+)=(\S*)", line)}


class Solution:
    """The correct program under one choice of readings. It remembers its answers."""

    def __init__(self, source: str) -> None:
        self.names = load(source)
        self.answers: dict[str, Fields] = {}

    def answer(self, request: str) -> Fields:
        if request not in self.answers:
            self.answers[request] = parse(self.names["answer"](request))
        return self.answers[request]


class Oracle:
    def __init__(self, game: str, source: str) -> None:
        self.game = game
        rng = random.Random(0)
        self.requests = ["setup id=1 players=4", "die id=1"]
        self.requests += [random_turn(game, rng) for _ in range(TURNS)]
        self.solutions = []
        binding = BINDING_READINGS[game]
        for values in itertools.product(*binding.values()):
            # Under "each", everyone who ties for the lowest hand gains, which shows who they are.
            readings = dict(zip(binding, values)) | {"tied_lowest": "each"}
            self.solutions.append(Solution(with_readings(source, readings)))

    def classify(self, source: str) -> str:
        """Gives `correct`, `wrong`, or `stops` for a program that crashes or hangs."""
        try:
            with cpu_limit(CPU_SECONDS):
                program = load(source)
                is_correct = self.fits_some_solution(program) and self.ranks_triples_rightly(program)
        except (Exception, OutOfTime):  # noqa: BLE001
            return "stops"
        return "correct" if is_correct else "wrong"

    def sample_answers(self, source: str) -> list[str]:
        answer = load(source)["answer"]
        return [answer(request) for request in self.requests[:SAMPLE_SIZE]]

    def fits_some_solution(self, program: dict[str, Any]) -> bool:
        fitting = self.solutions
        for index, request in enumerate(self.requests):
            actual = parse(program["answer"](request))
            fitting = [solution for solution in fitting if self.agrees(request, solution.answer(request), actual)]
            if not fitting and index > SAMPLE_SIZE:
                break
        return bool(fitting)

    def agrees(self, request: str, expected: Fields, actual: Fields) -> bool:
        is_turn = "winner" in expected
        if not is_turn:
            return all(sorted(actual[key]) == sorted(expected[key]) for key in expected)
        if self.game == "cthulhu":
            goes_on = expected["winner"] == ["none"]
            keys = ["tokens", "winner", "next"] if goes_on else ["tokens", "winner"]
            return all(actual[key] == expected[key] for key in keys)
        return has_fair_winner(actual) and has_fair_payment(request, expected, actual)

    def ranks_triples_rightly(self, program: dict[str, Any]) -> bool:
        """Ties are free, so without this check any order of triples would pass for `triples: equal`."""
        if self.game != "zanzibar":
            return True
        return any(order_of_triples(program) == order_of_triples(solution.names) for solution in self.solutions)


def has_fair_winner(answer: Fields) -> bool:
    """Only a Zanzibar player with no chips may win. Several who finish together may play on."""
    finished = {str(seat) for seat, chips in enumerate(answer["tokens"], 1) if int(chips) <= 0}
    if answer["winner"] == ["none"]:
        return len(finished) != 1
    return set(answer["winner"]) <= finished


def has_fair_payment(request: str, expected: Fields, actual: Fields) -> bool:
    """A tie for the lowest hand may be settled in any way that gives nothing to the other players."""
    if actual["tokens"] == expected["tokens"]:
        return True
    before = parse(request)["tokens"]
    expected_gains = [int(after) - int(start) for after, start in zip(expected["tokens"], before)]
    actual_gains = [int(after) - int(start) for after, start in zip(actual["tokens"], before)]
    is_lowest = [gain >= 0 for gain in expected_gains]
    is_tie = sum(is_lowest) > 1
    return is_tie and all(lowest or gain <= 0 for lowest, gain in zip(is_lowest, actual_gains))


def order_of_triples(program: dict[str, Any]) -> list[bool]:
    scores = [program["score"]([pips] * 3) for pips in range(1, 7)]
    return [one < other for one in scores for other in scores]
