"""The correct programs that are mutated. Each has a folder under ../subjects, named GAME-LANGUAGE.

A comment that starts with `#@` or `//@` is a *probe*: a statement that tells the oracle what the program is doing.
"""

from __future__ import annotations

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from ..edits import Replacements

FOLDER = Path(__file__).resolve().parents[1] / "subjects"
PROBE = re.compile(r"^( *)(?:#|//)@ (.*\n?)", re.MULTILINE)


@dataclass(frozen=True)
class Subject:
    name: str
    source: str
    file: str
    winner: str
    """A pattern for the output that names a winner. Its group is Cthulhu or one of `names`."""
    announces: str
    """Text that marks the source lines which name a winner."""
    names: list[str]
    """What the output calls the players, by seat."""
    swaps: list[list[str]]
    """Groups of identifiers that could be mistaken for each other."""
    renames: dict[str, str]
    """Other names for some identifiers, which make one harmless edit."""
    wording: dict[str, Replacements]
    """Harmless edits of the output, by name."""
    rewrites: dict[str, Replacements]
    """Harmless edits of the code, by name."""
    asks_players: bool = False
    """Whether the program starts by asking for the number of players."""

    @property
    def game(self) -> str:
        return self.name.split("-")[0]

    @property
    def language(self) -> str:
        return self.name.split("-")[1]


def read_subjects() -> list[Subject]:
    found = []
    for path in sorted(FOLDER.glob("*/subject.toml")):
        facts = tomllib.loads(path.read_text(encoding="utf-8"))
        source = (path.parent / facts["file"]).read_text(encoding="utf-8")
        found.append(Subject(path.parent.name, source, **facts))
    return found


def with_probes(source: str) -> str:
    """What the oracle runs: each `#@` or `//@` comment becomes a statement."""
    return PROBE.sub(r"\1\2", source)


def without_probes(source: str) -> str:
    """What the grader gets."""
    return PROBE.sub("", source)
