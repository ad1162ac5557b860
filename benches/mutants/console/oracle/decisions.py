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
    """`played`, `unbuilt`, or `undefined` for undefined behaviour in C or C++."""
    output: str = "-"
    """A digest of all that it printed."""
    events: str = "-"
    """A digest of what its probes printed."""
    broken: tuple[str, ...] = ()
    """The rules that it was seen to break, and `crash` or `hang`."""

    def still_shows(self, first: Decision, second: Decision) -> bool:
        """Whether the first mistake still happens in this program, which makes both."""
        # No probe shows who is announced as the winner, so such a mistake changes only the output.
        names_winner_only = first.broken in (("last_sane_wins",), ("cthulhu_wins",), ("zero_wins",))
        first_has_effect = self.events != second.events or (names_winner_only and self.output != second.output)
        return first_has_effect and set(first.broken) <= set(self.broken)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def judge(subject: Subject, scripts: list[Script], runs: list[Run] | None) -> Decision:
    if runs is None:
        return Decision("unbuilt")
    judged = [(script, run) for script, run in zip(scripts, runs) if script.judged]
    if any(run.ending == "undefined" for _, run in judged):
        return Decision("undefined")
    traces = [read(subject, script, run) for script, run in judged]
    # A program may refuse a number of players by asking again, as long as it accepts some number.
    seated = [trace for trace in traces if sum(event.name == "ask players" for event in trace.events) < 2]
    find_broken_rules = cthulhu.broken_rules if subject.game == "cthulhu" else zanzibar.broken_rules
    broken = find_broken_rules(seated) if seated else {"setup"}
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
        lines = FILE.read_text(encoding="utf-8").splitlines() if FILE.exists() else []
        for line in lines[1:]:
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
                scripts = scripts_for(subject)
                scratch = Path(self.enter_context(tempfile.TemporaryDirectory()))
                self.players[subject.name] = scripts, self.enter_context(player_for(subject, scripts, scratch))
            scripts, play = self.players[subject.name]
            self.known[key] = judge(subject, scripts, play(with_probes(source)))
        return self.known[key]

    def forget_unused(self) -> None:
        self.known = {key: self.known[key] for key in self.used}

    def save(self) -> None:
        lines = [HEADING]
        for key, decision in sorted(self.known.items()):
            broken = " ".join(decision.broken) or "-"
            lines.append(f"{key}\t{decision.status}\t{decision.output}\t{decision.events}\t{broken}")
        FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")
