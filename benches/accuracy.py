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


def summarise(title: str, labels: dict[str, Json], results: dict[str, Json]) -> None:
    for kind in sorted({group(label) for label in labels.values()}):
        counts = Counter(outcome(label, results[name]) for name, label in labels.items() if group(label) == kind)
        print(f"{title}, {kind}:", ", ".join(f"{count} {found}" for found, count in counts.most_common()), flush=True)
    hits = [hit for name, label in labels.items() if (hit := line_hits(label, results[name]))]
    if hits:
        first, some = map(sum, zip(*hits))
        print(f"{title}, lines: of {len(hits)} programs, the first is right for {first}, and one for {some}", flush=True)


def measure(replay: str, patterns: list[str]) -> dict[str, list[str]]:
    """Gives the cells of each program's line."""
    rows: dict[str, list[str]] = {}
    for folder in sorted(path.parent for path in PROGRAMS.glob("*/labels.json")):
        with tempfile.TemporaryDirectory() as scratch:
            labels = lay_out(folder, Path(scratch), patterns)
            games = {name: label["game"] for name, label in labels.items()}
            # Some of them hang, and none needs longer.
            results = grade(replay, Path(scratch), games, "--time-limit", "4")
        for name, label in labels.items():
            key, found = f"{folder.name}/{name}", outcome(label, results[name])
            rows[key] = [key, found, " ".join(label["faults"]) or "-", " ".join(named(results[name])) or "-"]
            if found != "right":
                print(*rows[key], sep="\t")
        summarise(folder.name, labels, results)
    return rows


def complaints(rows: dict[str, list[str]], recorded: dict[str, list[str]]) -> list[str]:
    found = []
    for key, (_, now, *_) in rows.items():
        before = recorded[key][1] if key in recorded else "right"
        if now in WRONG_VERDICTS or OUTCOMES.index(now) > OUTCOMES.index(before):
            found.append(f"{key}: {now}, where results.tsv has {before}")
    return found if rows else ["no program matches the patterns"]


def main(arguments: list[str]) -> int:
    is_check = "--check" in arguments
    replay, *patterns = (argument for argument in arguments if argument != "--check")
    lines = RESULTS.read_text(encoding="utf-8").splitlines()[1:]
    recorded = {line.split("\t")[0]: line.split("\t") for line in lines}
    rows = measure(str(Path(replay).resolve()), patterns or ["*"])
    if is_check:
        found = complaints(rows, recorded)
        print(*found, sep="\n", file=sys.stderr)
        return int(bool(found))
    kept = {**recorded, **rows} if patterns else rows
    RESULTS.write_text("\n".join([HEADING, *sorted("\t".join(row) for row in kept.values()), ""]), encoding="utf-8")
    return 0


if __name__ == "__main__":
    if not set(sys.argv[1:]) - {"--check"}:
        raise SystemExit(__doc__)
    sys.exit(main(sys.argv[1:]))
