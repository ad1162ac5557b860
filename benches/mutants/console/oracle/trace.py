"""Reads what a program did in one game from the lines that its probes print."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from ..subject import Subject
from .scripts import Script

EVENT = re.compile(r"@(\w+)(.*)")
NUMBER = re.compile(r"-?\d+")
# These stand for a winner who has no seat.
CTHULHU = -1
NO_PLAYER = -2
# A fair die is almost never this far off, so a correct program is not called wrong by chance.
MOST_DEVIATIONS = 5
Outcome = TypeVar("Outcome", bound=Hashable)


class Run(NamedTuple):
    """One game. decisions.tsv holds hashes of its repr, so renaming anything here means deciding everything again."""

    ending: str
    """`exit` and a status, `crash`, `hang`, `cut` if the dice ran out, or `undefined` in C and C++."""
    output: str


class Event(NamedTuple):
    name: str
    text: str
    """For a question, `name` is such as "ask victim", and this is the answer."""

    @property
    def numbers(self) -> list[int]:
        return [int(number) for number in NUMBER.findall(self.text)]


@dataclass(frozen=True)
class Trace:
    script: Script
    ending: str
    events: list[Event]
    winners: list[int]

    @property
    def finished(self) -> bool:
        return self.ending.startswith("exit")


def read(subject: Subject, script: Script, run: Run) -> Trace:
    answers = iter(script.answers)
    events = []
    for name, text in EVENT.findall(run.output):
        if name == "ask":
            events.append(Event(name + text, next(answers, "")))
        else:
            events.append(Event(name, text.strip()))
    # A script has more answers than any game needs, so a program that uses them up is asking for ever.
    ran_out_of_answers = any(event.name.startswith("ask") and not event.text for event in events)
    seats = {"Cthulhu": CTHULHU} | {name: seat for seat, name in enumerate(subject.names)}
    winners = [seats.get(name, NO_PLAYER) for name in re.findall(subject.winner, run.output)]
    return Trace(script, "hang" if ran_out_of_answers else run.ending, events, winners)


def split(events: list[Event], opener: str) -> list[list[Event]]:
    """The stretches that each begin with an event of that name."""
    starts = [index for index, event in enumerate(events) if event.name == opener]
    return [events[start:end] for start, end in zip(starts, [*starts[1:], len(events)])]


def is_skewed(counts: Counter[Outcome], odds: Mapping[Outcome, float]) -> bool:
    """Whether some count is too far from what its odds lead one to expect."""
    total = counts.total()
    for outcome, chance in odds.items():
        deviation = math.sqrt(total * chance * (1 - chance))
        if abs(counts[outcome] - total * chance) > MOST_DEVIATIONS * deviation:
            return True
    return False
