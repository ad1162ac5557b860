"""The correct programs that are mutated. Each has a folder under subjects/, named GAME-LANGUAGE."""

from __future__ import annotations

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "subjects"
PROBE = re.compile(r"^( *)(?:#|//)@ (.*\n?)", re.MULTILINE)
Replacements = list[list[str]]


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
    swaps: list[list[str]]
    """Groups of identifiers that could be mistaken for each other."""
    renames: dict[str, str]
    wording: dict[str, Replacements]
    rewrites: dict[str, Replacements]
    asks_players: bool = False

    @property
    def game(self) -> str:
        return self.name.split("-")[0]

    @property
    def language(self) -> str:
        return self.name.split("-")[1]


def subjects() -> list[Subject]:
    found = []
    for path in sorted(FOLDER.glob("*/subject.toml")):
        facts = tomllib.loads(path.read_text(encoding="utf-8"))
        found.append(Subject(path.parent.name, (path.parent / facts["file"]).read_text(encoding="utf-8"), **facts))
    return found


def with_probes(source: str) -> str:
    """What the oracle runs: each `#@` or `//@` comment becomes a statement."""
    return PROBE.sub(r"\1\2", source)


def without_probes(source: str) -> str:
    """What the grader gets."""
    return PROBE.sub("", source)
