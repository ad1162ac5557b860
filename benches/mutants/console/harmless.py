"""Edits that leave a subject correct: those that its subject.toml lists, and mechanical rewrites."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .lexing import substitute
from .subject import Replacements, Subject

TERM = r"[\w.]+(?:\[\w+\])?(?:\.\w+)?"
BEFORE = r"(\(|if |while |&& |\|\| |and |or |; )"
AFTER = r"(?=[):;]| &&| \|\|| and | or )"
MIRRORS = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}


class Edit(NamedTuple):
    kind: str
    name: str
    note: str
    source: str


def replaced(subject: Subject, replacements: Replacements) -> str:
    source = subject.source
    for old, new in replacements:
        if old not in source:
            raise SystemExit(f"{subject.name}: the text to edit does not occur: {old!r}")
        source = source.replace(old, new)
    return source


def renamed(subject: Subject) -> str:
    source = subject.source
    for old, new in subject.renames.items():
        source = substitute(source, rf"\b{old}\b", new)
    return source


def flipped(source: str) -> str:
    for old, new in MIRRORS.items():
        # The NUL keeps a later pass from flipping the comparison back.
        source = substitute(source, rf"{BEFORE}({TERM}) {old} ({TERM}){AFTER}", f"\\1\\3 \0{new} \\2")
    return source.replace("\0", "")


def spelled_out(source: str) -> str:
    source = substitute(source, rf"({TERM})([+-])\2(?=[;)])", r"\1 = \1 \2 1")
    return substitute(source, rf"({TERM}) ([+-])= ({TERM})(?=;|$)", r"\1 = \1 \2 \3")


def edits(subject: Subject) -> Iterator[Edit]:
    for kind, listed in (("wording", subject.wording), ("rewrite", subject.rewrites)):
        for name, replacements in listed.items():
            note = "; ".join(f"`{' '.join(old.split())}` -> `{' '.join(new.split())}`" for old, new in replacements)
            yield Edit(kind, name, note, replaced(subject, replacements))
    renames = ", ".join(f"`{old}` -> `{new}`" for old, new in subject.renames.items())
    yield Edit("rewrite", "renamed", renames, renamed(subject))
    yield Edit("rewrite", "flipped", "`a < b` -> `b > a`, and so on throughout", flipped(subject.source))
    yield Edit("rewrite", "spelled-out", "`a += b` -> `a = a + b`, and so on throughout", spelled_out(subject.source))
