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
CTHULHU, NO_PLAYER = -1, -2
Outcome = TypeVar("Outcome", bound=Hashable)


class Run(NamedTuple):
    ending: str
    """exit and a status, crash, hang, cut (out of dice) or undefined (C and C++)."""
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
    events = [
        Event(name + text, next(answers, "")) if name == "ask" else Event(name, text.strip())
        for name, text in EVENT.findall(run.output)
    ]
    ran_dry = any(event.name.startswith("ask") and not event.text for event in events)
    seats = {"Cthulhu": CTHULHU} | {name: seat for seat, name in enumerate(subject.names)}
    winners = [seats.get(name, NO_PLAYER) for name in re.findall(subject.winner, run.output)]
    return Trace(script, "hang" if ran_dry else run.ending, events, winners)


def split(events: list[Event], opener: str) -> list[list[Event]]:
    """The stretches that each begin with an event of that name."""
    starts = [index for index, event in enumerate(events) if event.name == opener]
    return [events[start:end] for start, end in zip(starts, [*starts[1:], len(events)])]


def is_skewed(counts: Counter[Outcome], odds: Mapping[Outcome, float]) -> bool:
    """Whether some count is over five standard deviations from what is expected."""
    total = counts.total()
    return any(abs(counts[key] - total * p) > 5 * math.sqrt(total * p * (1 - p)) for key, p in odds.items())
