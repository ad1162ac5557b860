"""Draws the programs of the benchmark."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass

from .harmless import edits
from .mutations import Mutation, shuffled
from .oracle.decisions import Oracle
from .subject import Subject

SEED = 1
MUTANTS_EACH = 50
PAIRS_EACH = 9


@dataclass(frozen=True)
class Program:
    name: str
    subject: Subject
    source: str
    kind: str
    """subject; wrong, harmless or undecided for a mutant; wording or rewrite for an edit; pair."""
    note: str
    against: tuple[str, ...] = ()
    """The programs whose results this one's is compared with."""


def mutants(subject: Subject, oracle: Oracle) -> Iterator[tuple[Mutation, Program]]:
    original = oracle.decide(subject, subject.source)
    seen = {subject.source}
    number = itertools.count(1)
    for mutation in shuffled(subject, random.Random(f"{SEED} {subject.name}")):
        source = mutation.apply(subject.source)
        if source in seen:
            continue
        seen.add(source)
        decision = oracle.decide(subject, source)
        if decision.status == "unbuilt":
            continue
        name, note = f"{subject.name}-m{next(number):02}", mutation.describe(subject.source)
        if decision.broken:
            yield mutation, Program(name, subject, source, "wrong", f"{note} (oracle: {' '.join(decision.broken)})")
        elif decision == original:
            yield mutation, Program(name, subject, source, "harmless", note, (subject.name,))
        else:
            yield mutation, Program(name, subject, source, "undecided", note)


def harmless(subject: Subject, oracle: Oracle) -> Iterator[Program]:
    original = oracle.decide(subject, subject.source)
    for edit in edits(subject):
        name, decision = f"{subject.name}-{edit.kind}-{edit.name}", oracle.decide(subject, edit.source)
        same = decision.events == original.events if edit.kind == "wording" else decision == original
        if not same or edit.source == subject.source:
            raise SystemExit(f"{name}: the edit changes the game, or nothing at all")
        yield Program(name, subject, edit.source, edit.kind, edit.note, (subject.name,))


def pairs(subject: Subject, oracle: Oracle, wrong: list[tuple[Mutation, Program]]) -> Iterator[Program]:
    """Each is compared with those of its two mutants whose mistake still happens in it."""
    choices = list(itertools.combinations(wrong, 2))
    random.Random(f"{SEED} {subject.name} pairs").shuffle(choices)
    for (first, one), (second, other) in choices:
        if first.line == second.line:
            continue
        source = second.apply(one.source)
        both = oracle.decide(subject, source)
        against = tuple(
            own.name
            for own, added in ((one, other), (other, one))
            if both.still_shows(oracle.decide(subject, own.source), oracle.decide(subject, added.source))
        )
        if against:
            name = one.name + other.name.removeprefix(subject.name)
            yield Program(name, subject, source, "pair", f"{one.note} and {other.note}", against)


def programs(subject: Subject, oracle: Oracle) -> list[Program]:
    original = oracle.decide(subject, subject.source)
    if original.status != "played" or original.broken:
        raise SystemExit(f"{subject.name}: the oracle does not find the subject correct: {original}")
    drawn = list(itertools.islice(mutants(subject, oracle), MUTANTS_EACH))
    wrong = [(mutation, program) for mutation, program in drawn if program.kind == "wrong"]
    return [
        Program(subject.name, subject, subject.source, "subject", "Correct."),
        *harmless(subject, oracle),
        *(program for _, program in drawn),
        *itertools.islice(pairs(subject, oracle, wrong), PAIRS_EACH),
    ]
