"""Mechanical changes to one line of a subject."""

from __future__ import annotations

import itertools
import random
import re
from collections.abc import Iterator
from dataclasses import dataclass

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

Change = tuple[str, int, int, str]
"""The kind of mutation, the span that it replaces, and the new text."""


@dataclass(frozen=True)
class Mutation:
    kind: str
    line: int
    text: str

    def apply(self, source: str) -> str:
        lines = source.split("\n")
        lines[self.line] = self.text
        return "\n".join(lines)

    def describe(self, source: str) -> str:
        """Counts lines as the grader sees them."""
        lines = source.split("\n")
        number = without_probes("\n".join(lines[: self.line + 1])).count("\n") + 1
        return f"line {number}, {self.kind}: `{lines[self.line].strip()}` -> `{self.text.strip()}`"


def operators(code: str) -> Iterator[Change]:
    for old, others in OPERATORS.items():
        for match, new in itertools.product(re.finditer(re.escape(old), code), others):
            yield "operator", *match.span(), new


def constants(code: str) -> Iterator[Change]:
    for match in re.finditer(r"\b\d+\b", code):
        for value in (int(match[0]) + 1, int(match[0]) - 1):
            yield "constant", *match.span(), str(value)
    for match in re.finditer(rf"\b({'|'.join(TRUTH)})\b", code):
        yield "constant", *match.span(), TRUTH[match[0]]


def conditions(line: str, code: str, language: str) -> Iterator[Change]:
    python = language == "python"
    match = re.search(r"\b(if|elif|while) (.*):$" if python else r"\b(if|while) \((.*)\)( \{|;)?$", code)
    if not match:
        return
    start, end = match.span(2)
    always, never = {"python": ("True", "False"), "c": ("1", "0")}.get(language, ("true", "false"))
    yield "condition", start, end, f"{'not ' if python else '!'}({line[start:end]})"
    yield "condition", start, end, never
    if match[1] != "while":
        yield "condition", start, end, always
    for joint in re.finditer(r" (&&|\|\||and|or) ", match[2]):
        for part in (line[start : start + joint.start()], line[start + joint.end() : end]):
            if part.count("(") == part.count(")"):
                yield "condition", start, end, part


def variables(code: str, paragraph: str, swaps: list[list[str]]) -> Iterator[Change]:
    """Swaps only for a name that the same function has used by then, or for a constant."""
    for group in swaps:
        for old, new in itertools.permutations(group, 2):
            if new[0].isupper() or re.search(rf"\b{new}\b", paragraph):
                for match in re.finditer(rf"(?<!int )(?<!def )\b{old}\b", code):
                    yield "variable", *match.span(), new


def deletions(code: str, language: str) -> Iterator[Change]:
    statement = code.strip()
    start = len(code) - len(code.lstrip())
    if language == "python":
        if not statement.endswith(":"):
            yield "deletion", start, len(code), "pass"
    elif statement.endswith(";") and not statement.startswith("}") and not DECLARATION.match(statement):
        yield "deletion", start, len(code), ";"


def mutations(subject: Subject) -> Iterator[Mutation]:
    paragraph = ""
    for number, line in enumerate(subject.source.split("\n")):
        if PROBE.match(line):
            continue
        code = masked(line)
        paragraph = f"{paragraph}\n{code}" if line else ""
        if not line or (LEFT_ALONE.match(line) and subject.announces not in line):
            continue
        for kind, start, end, new in itertools.chain(
            operators(code),
            constants(code),
            conditions(line, code, subject.language),
            variables(code, paragraph, subject.swaps),
            deletions(code, subject.language),
        ):
            if new != line[start:end]:
                yield Mutation(kind, number, line[:start] + new + line[end:])


def shuffled(subject: Subject, chance: random.Random) -> list[Mutation]:
    """Every mutation, in a random order in which the kinds take turns."""
    kinds: dict[str, list[Mutation]] = {}
    for mutation in mutations(subject):
        kinds.setdefault(mutation.kind, []).append(mutation)
    for kind in kinds.values():
        chance.shuffle(kind)
    return [mutation for row in itertools.zip_longest(*kinds.values()) for mutation in row if mutation]
