"""Edits that leave a subject correct: those that its subject.toml lists, and mechanical rewrites."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ..edits import replace_all
from .lexing import substitute
from .subject import Subject

# A simple operand, such as `x`, `tokens[i]` or `players[i].chips`.
TERM = r"[\w.]+(?:\[\w+\])?(?:\.\w+)?"
# What stands on each side of a whole comparison.
BEFORE = r"(\(|if |while |&& |\|\| |and |or |; )"
AFTER = r"(?=[):;]| &&| \|\|| and | or )"
MIRRORS = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}


class Edit(NamedTuple):
    kind: str
    name: str
    note: str
    source: str


def renamed(subject: Subject) -> str:
    source = subject.source
    for old, new in subject.renames.items():
        source = substitute(source, rf"\b{old}\b", new)
    return source


def flipped(source: str) -> str:
    """Turns `a < b` into `b > a`."""
    for old, new in MIRRORS.items():
        # The NUL keeps a later pass from flipping the comparison back.
        source = substitute(source, rf"{BEFORE}({TERM}) {old} ({TERM}){AFTER}", f"\\1\\3 \0{new} \\2")
    return source.replace("\0", "")


def spelled_out(source: str) -> str:
    """Turns `a++` into `a = a + 1`, and `a += b` into `a = a + b`."""
    source = substitute(source, rf"({TERM})([+-])\2(?=[;)])", r"\1 = \1 \2 1")
    return substitute(source, rf"({TERM}) ([+-])= ({TERM})(?=;|$)", r"\1 = \1 \2 \3")


def one_line(text: str) -> str:
    return " ".join(text.split())


def harmless_edits(subject: Subject) -> Iterator[Edit]:
    for kind, listed in (("wording", subject.wording), ("rewrite", subject.rewrites)):
        for name, replacements in listed.items():
            note = "; ".join(f"`{one_line(old)}` -> `{one_line(new)}`" for old, new in replacements)
            yield Edit(kind, name, note, replace_all(subject.source, replacements))
    renames = ", ".join(f"`{old}` -> `{new}`" for old, new in subject.renames.items())
    yield Edit("rewrite", "renamed", renames, renamed(subject))
    yield Edit("rewrite", "flipped", "`a < b` -> `b > a`, and so on throughout", flipped(subject.source))
    yield Edit("rewrite", "spelled-out", "`a += b` -> `a = a + b`, and so on throughout", spelled_out(subject.source))
