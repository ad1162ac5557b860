"""Grades the labelled programs, and compares the results with tests/programs/results.tsv.

Usage: accuracy.py [--check] REPLAY [PATTERN]...

A PATTERN, such as 'class/z*', picks programs by set and name. Their lines in results.tsv are rewritten, so that
`git diff` shows what a change gains and loses. With --check nothing is written, and the status is 1 if a verdict is wrong
or a result is worse than the recorded one.
"""

from __future__ import annotations

import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from labelled import (
    OUTCOMES,
    PROGRAMS,
    WRONG_VERDICTS,
    Json,
    grade,
    group,
    lay_out,
    line_hits,
    named,
    outcome,
)

RESULTS = PROGRAMS / "results.tsv"
HEADING = "program\toutcome\tlabelled\tnamed"
# In seconds. Some of the programs hang, and none of the others needs longer.
TIME_LIMIT = "4"


class ResultRow(NamedTuple):
    """A line of results.tsv."""

    program: str
    outcome: str
    labelled: str
    named: str


def summarise(title: str, labels: dict[str, Json], results: dict[str, Json]) -> None:
    for kind in sorted({group(label) for label in labels.values()}):
        counts = Counter(outcome(label, results[name]) for name, label in labels.items() if group(label) == kind)
        print(f"{title}, {kind}:", ", ".join(f"{count} {found}" for found, count in counts.most_common()), flush=True)
    hits = [hit for name, label in labels.items() if (hit := line_hits(label, results[name]))]
    if hits:
        first = sum(hit.first for hit in hits)
        some = sum(hit.some for hit in hits)
        print(f"{title}, lines: of {len(hits)} programs, the first is right for {first}, and one for {some}", flush=True)


def measure(replay: str, patterns: list[str]) -> dict[str, ResultRow]:
    """Grades the programs that match, and prints every result that is not right."""
    rows: dict[str, ResultRow] = {}
    for folder in sorted(path.parent for path in PROGRAMS.glob("*/labels.json")):
        with tempfile.TemporaryDirectory() as scratch:
            labels = lay_out(folder, Path(scratch), patterns)
            games = {name: label["game"] for name, label in labels.items()}
            results = grade(replay, Path(scratch), games, "--time-limit", TIME_LIMIT)
        for name, label in labels.items():
            row = ResultRow(
                program=f"{folder.name}/{name}",
                outcome=outcome(label, results[name]),
                labelled=" ".join(label["faults"]) or "-",
                named=" ".join(named(results[name])) or "-",
            )
            rows[row.program] = row
            if row.outcome != "right":
                print(*row, sep="\t")
        summarise(folder.name, labels, results)
    return rows


def complaints(rows: dict[str, ResultRow], recorded: dict[str, ResultRow]) -> list[str]:
    if not rows:
        return ["no program matches the patterns"]
    found = []
    for program, row in rows.items():
        before = recorded[program].outcome if program in recorded else "right"
        is_worse = OUTCOMES.index(row.outcome) > OUTCOMES.index(before)
        if is_worse or row.outcome in WRONG_VERDICTS:
            found.append(f"{program}: {row.outcome}, where results.tsv has {before}")
    return found


def read_recorded() -> dict[str, ResultRow]:
    lines = RESULTS.read_text(encoding="utf-8").splitlines()[1:]
    rows = [ResultRow(*line.split("\t")) for line in lines]
    return {row.program: row for row in rows}


def main(arguments: list[str]) -> int:
    is_check = "--check" in arguments
    replay, *patterns = (argument for argument in arguments if argument != "--check")
    recorded = read_recorded()
    rows = measure(str(Path(replay).resolve()), patterns or ["*"])
    if is_check:
        found = complaints(rows, recorded)
        print(*found, sep="\n", file=sys.stderr)
        return int(bool(found))
    # A run of all the programs also drops the lines of those that no longer exist.
    kept = recorded | rows if patterns else rows
    lines = sorted("\t".join(row) for row in kept.values())
    RESULTS.write_text("\n".join([HEADING, *lines]) + "\n", encoding="utf-8")
    return 0


if __name__ == "__main__":
    if not set(sys.argv[1:]) - {"--check"}:
        raise SystemExit(__doc__)
    sys.exit(main(sys.argv[1:]))
