"""Draws the programs that are made from one subject: harmless edits, mutants, and pairs of mutants."""

from __future__ import annotations

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass

from ..benchmark import Program
from .harmless import harmless_edits
from .mutations import Mutation, shuffled_mutations
from .oracle.decisions import Oracle
from .subject import Subject, without_probes

# The figures in docs/accuracy.md, and the decisions that the oracle has stored, are for this sample.
SEED = 1
MUTANTS_EACH = 50
PAIRS_EACH = 9


@dataclass(frozen=True, kw_only=True)
class Variant(Program):
    """A subject, or a program that was made from one."""

    compared_with: tuple[str, ...]
    """The names of the programs whose results this one's is compared with."""


@dataclass(frozen=True)
class Mutant:
    mutation: Mutation
    source_with_probes: str
    variant: Variant


def variants_of(subject: Subject, oracle: Oracle) -> list[Variant]:
    original = oracle.decide(subject, subject.source)
    if original.status != "played" or original.broken:
        raise SystemExit(f"{subject.name}: the oracle does not find the subject correct: {original}")
    mutants = list(itertools.islice(draw_mutants(subject, oracle), MUTANTS_EACH))
    wrong = [mutant for mutant in mutants if mutant.variant.kind == "wrong"]
    return [
        new_variant(subject, subject.name, subject.source, "subject", "Correct."),
        *edited_variants(subject, oracle),
        *(mutant.variant for mutant in mutants),
        *itertools.islice(draw_pairs(subject, oracle, wrong), PAIRS_EACH),
    ]


def new_variant(subject: Subject, name: str, source: str, kind: str, note: str, *compared_with: str) -> Variant:
    return Variant(
        name=name,
        game=subject.game,
        file=subject.file,
        source=without_probes(source),
        kind=kind,
        note=note,
        compared_with=compared_with,
    )


def draw_mutants(subject: Subject, oracle: Oracle) -> Iterator[Mutant]:
    original = oracle.decide(subject, subject.source)
    seen = {subject.source}
    numbers = itertools.count(1)
    for mutation in shuffled_mutations(subject, random.Random(f"{SEED} {subject.name}")):
        source = mutation.apply(subject.source)
        if source in seen:
            continue
        seen.add(source)
        decision = oracle.decide(subject, source)
        if decision.status == "unbuilt":
            continue
        name = f"{subject.name}-m{next(numbers):02}"
        note = mutation.describe(subject.source)
        if decision.broken:
            variant = new_variant(subject, name, source, "wrong", f"{note} (oracle: {' '.join(decision.broken)})")
        elif decision == original:
            variant = new_variant(subject, name, source, "harmless", note, subject.name)
        else:
            variant = new_variant(subject, name, source, "undecided", note)
        yield Mutant(mutation, source, variant)


def edited_variants(subject: Subject, oracle: Oracle) -> Iterator[Variant]:
    """The oracle confirms that each edit is harmless. A rewording may change the output, but not the play."""
    original = oracle.decide(subject, subject.source)
    for edit in harmless_edits(subject):
        name = f"{subject.name}-{edit.kind}-{edit.name}"
        decision = oracle.decide(subject, edit.source)
        is_harmless = decision.events == original.events if edit.kind == "wording" else decision == original
        if not is_harmless or edit.source == subject.source:
            raise SystemExit(f"{name}: the edit changes the game, or nothing at all")
        yield new_variant(subject, name, edit.source, edit.kind, edit.note, subject.name)


def draw_pairs(subject: Subject, oracle: Oracle, wrong: list[Mutant]) -> Iterator[Variant]:
    """A pair is compared with each of its two mutants whose mistake still happens in it."""
    choices = list(itertools.combinations(wrong, 2))
    random.Random(f"{SEED} {subject.name} pairs").shuffle(choices)
    for first, second in choices:
        if first.mutation.line == second.mutation.line:
            continue
        source = second.mutation.apply(first.source_with_probes)
        both = oracle.decide(subject, source)
        first_alone = oracle.decide(subject, first.source_with_probes)
        second_alone = oracle.decide(subject, second.source_with_probes)
        compared_with = []
        if both.still_shows(first_alone, second_alone):
            compared_with.append(first.variant.name)
        if both.still_shows(second_alone, first_alone):
            compared_with.append(second.variant.name)
        if compared_with:
            name = first.variant.name + second.variant.name.removeprefix(subject.name)
            note = f"{first.variant.note} and {second.variant.note}"
            yield new_variant(subject, name, source, "pair", note, *compared_with)
