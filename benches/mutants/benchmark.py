"""What a mutation benchmark must supply, and the programs that it draws."""

from __future__ import annotations

import argparse
import json
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from labelled import Json


@dataclass(frozen=True, kw_only=True)
class Program:
    """A program to grade."""

    name: str
    game: str
    file: str
    source: str
    """The text that the grader gets."""
    kind: str
    """What the oracle takes it for. README.md lists the kinds."""
    note: str
    """How it differs from the correct program."""

    @property
    def is_graded(self) -> bool:
        return self.kind != "undecided"

    @property
    def is_faulty(self) -> bool:
        return self.kind in ("wrong", "pair", "stops")


OwnProgram = TypeVar("OwnProgram", bound=Program)


class Benchmark(ABC, Generic[OwnProgram]):
    grading_flags: tuple[str, ...] = ()
    """Extra flags for `replay grade`."""

    @abstractmethod
    def add_options(self, parser: argparse.ArgumentParser) -> None:
        """Adds the options that only this benchmark has."""

    @abstractmethod
    def draw(self, options: argparse.Namespace) -> list[OwnProgram]:
        """Makes the programs, and has the oracle decide what kind each is."""

    @abstractmethod
    def report(self, programs: list[OwnProgram], results: dict[str, Json]) -> bool:
        """Prints each miss and the figures, and says whether every target is met."""


def count_kinds(programs: Sequence[Program]) -> str:
    counts = Counter(program.kind for program in programs)
    return "programs: " + ", ".join(f"{count} {kind}" for kind, count in sorted(counts.items()))


def write_programs(programs: Sequence[Program], folder: Path) -> None:
    """Gives each program a folder, and labels them all as the sets in tests/programs are labelled."""
    labels = {}
    for program in programs:
        (folder / program.name).mkdir(parents=True, exist_ok=True)
        (folder / program.name / program.file).write_text(program.source, encoding="utf-8")
        # An oracle sees symptoms, and cannot name the rule that is their cause.
        faults = ["?"] if program.is_faulty else []
        labels[program.name] = {"game": program.game, "faults": faults, "kind": program.kind, "note": program.note}
    (folder / "labels.json").write_text(json.dumps(labels, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
