"""Grades the labelled programs, and rewrites their lines in tests/programs/results.tsv.

Usage: accuracy.py REPLAY [PATTERN]...

A PATTERN, such as 'class/z*', picks programs by set and name. `git diff` then shows what a change gains and loses.
"""

from __future__ import annotations

import sys
import tempfile
from collections import Counter
from pathlib import Path

from labelled import PROGRAMS, grade, lay_out, named, names_a_line, outcome

RESULTS = PROGRAMS / "results.tsv"
HEADING = "program\toutcome\tlabelled\tnamed"


def main(replay: str, patterns: list[str]) -> None:
    earlier = RESULTS.read_text(encoding="utf-8").splitlines()[1:] if RESULTS.exists() and patterns else []
    lines = {line.split("\t")[0]: line for line in earlier}
    for folder in sorted(path.parent for path in PROGRAMS.glob("*/labels.json")):
        with tempfile.TemporaryDirectory() as scratch:
            labels = lay_out(folder, Path(scratch), patterns or ["*"])
            results = grade(replay, Path(scratch), {name: label["game"] for name, label in labels.items()})
        counts: Counter[str] = Counter()
        for name, label in labels.items():
            found, key = outcome(label, results[name]), f"{folder.name}/{name}"
            counts[found] += 1
            lines[key] = "\t".join([key, found, " ".join(label["faults"]) or "-", " ".join(named(results[name])) or "-"])
            if found != "right":
                print(lines[key], (results[name]["problem"] or {}).get("message", ""), sep="\t")
        if counts:
            print(f"{folder.name}:", ", ".join(f"{count} {found}" for found, count in counts.most_common()), flush=True)
        pointed = {name: names_a_line(label, results[name]) for name, label in labels.items()}
        hits = [hit for hit in pointed.values() if hit is not None]
        if hits:
            missed = " ".join(name for name, hit in pointed.items() if hit is False) or "none"
            share = f"{sum(hits)} of {len(hits)} faulty programs ({sum(hits) / len(hits):.0%})"
            print(f"{folder.name}: a labelled line is named for {share}; missed: {missed}", flush=True)
    RESULTS.write_text("\n".join([HEADING, *sorted(lines.values()), ""]), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    main(str(Path(sys.argv[1]).resolve()), sys.argv[2:])
