"""The oracle's decision on a program, and the file that remembers it."""

from __future__ import annotations

import hashlib
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ..subject import Subject, with_probes
from . import cthulhu, zanzibar
from .players import Player, player_for
from .scripts import Script, scripts_for
from .trace import EVENT, Run, read

FILE = Path(__file__).resolve().parent / "decisions.tsv"
HEADING = "source\tstatus\toutput\tevents\tbroken"


@dataclass(frozen=True)
class Decision:
    status: str
    """played, unbuilt, or undefined if C or C++ leaves its behaviour so."""
    output: str = "-"
    """A digest of all that it printed."""
    events: str = "-"
    """A digest of what its probes printed."""
    broken: tuple[str, ...] = ()

    def still_shows(self, first: Decision, second: Decision) -> bool:
        """Whether the first mistake still happens in this program, which makes both."""
        names_winner_only = first.broken in (("last_sane_wins",), ("cthulhu_wins",), ("zero_wins",))
        matters = self.events != second.events or (names_winner_only and self.output != second.output)
        return matters and set(first.broken) <= set(self.broken)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def judge(subject: Subject, scripts: list[Script], runs: list[Run] | None) -> Decision:
    if runs is None:
        return Decision("unbuilt")
    judged = [(script, run) for script, run in zip(scripts, runs) if script.judged]
    if any(run.ending == "undefined" for _, run in judged):
        return Decision("undefined")
    traces = [read(subject, script, run) for script, run in judged]
    # A program may refuse a table, though not every one.
    seated = [trace for trace in traces if sum(event.name == "ask players" for event in trace.events) < 2]
    broken = (cthulhu if subject.game == "cthulhu" else zanzibar).broken(seated) if seated else {"setup"}
    broken |= {trace.ending for trace in seated} & {"crash", "hang"}
    events = [(run.ending, EVENT.findall(run.output)) for run in runs]
    return Decision("played", digest(repr(runs)), digest(repr(events)), tuple(sorted(broken)))


class Oracle(ExitStack):
    """Plays only the programs that FILE does not know, and rewrites it on leaving."""

    def __init__(self) -> None:
        super().__init__()
        self.known: dict[str, Decision] = {}
        self.used: set[str] = set()
        self.players: dict[str, tuple[list[Script], Player]] = {}
        for line in FILE.read_text(encoding="utf-8").splitlines()[1:] if FILE.exists() else []:
            key, status, output, events, broken = line.split("\t")
            self.known[key] = Decision(status, output, events, () if broken == "-" else tuple(broken.split()))

    def __enter__(self) -> Self:
        self.callback(self.save)
        return self

    def decide(self, subject: Subject, source: str) -> Decision:
        key = digest(source)
        self.used.add(key)
        if key not in self.known:
            if subject.name not in self.players:
                scripts, scratch = scripts_for(subject), Path(self.enter_context(tempfile.TemporaryDirectory()))
                self.players[subject.name] = scripts, self.enter_context(player_for(subject, scripts, scratch))
            scripts, play = self.players[subject.name]
            self.known[key] = judge(subject, scripts, play(with_probes(source)))
        return self.known[key]

    def forget_unused(self) -> None:
        self.known = {key: self.known[key] for key in self.used}

    def save(self) -> None:
        rows = sorted((key, d.status, d.output, d.events, " ".join(d.broken) or "-") for key, d in self.known.items())
        FILE.write_text("\n".join([HEADING, *map("\t".join, rows), ""]), encoding="utf-8")
