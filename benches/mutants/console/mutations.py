"""Mechanical changes to one line of a subject.

Below, `line` is a line as it is written, and `code` is the same line with its string literals masked.
"""

from __future__ import annotations

import itertools
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .lexing import masked
from .subject import PROBE, Subject, without_probes

OPERATORS = {
    " < ": [" <= ", " > "],
    " <= ": [" < ", " == "],
    " > ": [" >= ", " < "],
    " >= ": [" > ", " == "],
    " == ": [" != ", " >= ", " <= "],
    " != ": [" == "],
    " + ": [" - "],
    " - ": [" + "],
    " * ": [" + "],
    " % ": [" * "],
    " += ": [" -= ", " = "],
    " -= ": [" += ", " = "],
    "++;": ["--;"],
    "--;": ["++;"],
    " && ": [" || "],
    " || ": [" && "],
    " and ": [" or "],
    " or ": [" and "],
    "min(": ["max("],
    "max(": ["min("],
}
TRUTH = {"True": "False", "False": "True", "true": "false", "false": "true"}
# Set-up whose effect scripted dice would hide, and output, which is free.
LEFT_ALONE = re.compile(r"\s*(import |#include|using |enum |global |srand|mt19937|print|cout|System\.out)")
DECLARATION = re.compile(r"(?!return )[\w<>\[\]]+ [\w*&]")


class Change(NamedTuple):
    """New text for a span of a line."""

    kind: str
    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Mutation:
    kind: str
    line: int
    """The index of the line."""
    text: str
    """The whole new line."""

    def apply(self, source: str) -> str:
        lines = source.split("\n")
        lines[self.line] = self.text
        return "\n".join(lines)

    def describe(self, source: str) -> str:
        """The line number is the one that the grader sees, in the source without probes."""
        lines = source.split("\n")
        number = without_probes("\n".join(lines[: self.line + 1])).count("\n") + 1
        return f"line {number}, {self.kind}: `{lines[self.line].strip()}` -> `{self.text.strip()}`"


def operators(code: str) -> Iterator[Change]:
    for old, others in OPERATORS.items():
        for match, new in itertools.product(re.finditer(re.escape(old), code), others):
            yield Change("operator", *match.span(), new)


def constants(code: str) -> Iterator[Change]:
    for match in re.finditer(r"\b\d+\b", code):
        for value in (int(match[0]) + 1, int(match[0]) - 1):
            yield Change("constant", *match.span(), str(value))
    for match in re.finditer(rf"\b({'|'.join(TRUTH)})\b", code):
        yield Change("constant", *match.span(), TRUTH[match[0]])


def conditions(line: str, code: str, language: str) -> Iterator[Change]:
    python = language == "python"
    match = re.search(r"\b(if|elif|while) (.*):$" if python else r"\b(if|while) \((.*)\)( \{|;)?$", code)
    if not match:
        return
    start, end = match.span(2)
    always = {"python": "True", "c": "1"}.get(language, "true")
    never = {"python": "False", "c": "0"}.get(language, "false")
    yield Change("condition", start, end, f"{'not ' if python else '!'}({line[start:end]})")
    yield Change("condition", start, end, never)
    if match[1] != "while":
        yield Change("condition", start, end, always)
    # Either side of an `and` or an `or` may stand alone, if its brackets balance.
    for joint in re.finditer(r" (&&|\|\||and|or) ", match[2]):
        for part in (line[start : start + joint.start()], line[start + joint.end() : end]):
            if part.count("(") == part.count(")"):
                yield Change("condition", start, end, part)


def variables(code: str, function_so_far: str, swaps: list[list[str]]) -> Iterator[Change]:
    """Swaps only for a name that the same function has used by then, or for a constant."""
    for group in swaps:
        for old, new in itertools.permutations(group, 2):
            if new[0].isupper() or re.search(rf"\b{new}\b", function_so_far):
                for match in re.finditer(rf"(?<!int )(?<!def )\b{old}\b", code):
                    yield Change("variable", *match.span(), new)


def deletions(code: str, language: str) -> Iterator[Change]:
    statement = code.strip()
    start = len(code) - len(code.lstrip())
    if language == "python":
        if not statement.endswith(":"):
            yield Change("deletion", start, len(code), "pass")
    elif statement.endswith(";") and not statement.startswith("}") and not DECLARATION.match(statement):
        yield Change("deletion", start, len(code), ";")


def all_mutations(subject: Subject) -> Iterator[Mutation]:
    # The subjects have blank lines between their functions.
    function_so_far = ""
    for number, line in enumerate(subject.source.split("\n")):
        if PROBE.match(line):
            continue
        code = masked(line)
        function_so_far = f"{function_so_far}\n{code}" if line else ""
        if not line or (LEFT_ALONE.match(line) and subject.announces not in line):
            continue
        for kind, start, end, new in itertools.chain(
            operators(code),
            constants(code),
            conditions(line, code, subject.language),
            variables(code, function_so_far, subject.swaps),
            deletions(code, subject.language),
        ):
            if new != line[start:end]:
                yield Mutation(kind, number, line[:start] + new + line[end:])


def shuffled_mutations(subject: Subject, rng: random.Random) -> list[Mutation]:
    """Every mutation, in a random order in which the kinds take turns."""
    by_kind: dict[str, list[Mutation]] = {}
    for mutation in all_mutations(subject):
        by_kind.setdefault(mutation.kind, []).append(mutation)
    for mutations in by_kind.values():
        rng.shuffle(mutations)
    return [mutation for row in itertools.zip_longest(*by_kind.values()) for mutation in row if mutation]
