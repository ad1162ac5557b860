"""Grades mutants of correct console programs, and compares the results with what an oracle decided."""

from __future__ import annotations

import argparse
import json
import tempfile
from collections import Counter
from fnmatch import fnmatch
from pathlib import Path

from labelled import grade

from .oracle.decisions import Oracle
from .report import report
from .sample import Program, programs
from .subject import subjects, without_probes

# Many mutants hang, and none of the subjects takes a second over a step.
QUICK_HANGS = ("--time-limit", "2")


def draw() -> list[Program]:
    with Oracle() as oracle:
        drawn = [program for subject in subjects() for program in programs(subject, oracle)]
        oracle.forget_unused()
    return drawn


def pick(drawn: list[Program], patterns: list[str]) -> list[Program]:
    """The programs that match, and those that they are compared with."""
    matches = [program for program in drawn if any(fnmatch(program.name, pattern) for pattern in patterns)]
    names = {name for program in matches for name in (program.name, *program.against)}
    return [program for program in drawn if program.name in names]


def lay_out(picked: list[Program], folder: Path) -> None:
    labels = {}
    for program in picked:
        (folder / program.name).mkdir(parents=True, exist_ok=True)
        (folder / program.name / program.subject.file).write_text(without_probes(program.source), encoding="utf-8")
        faults = ["?"] if program.kind in ("wrong", "pair") else []
        labels[program.name] = {"game": program.subject.game, "faults": faults, "kind": program.kind, "note": program.note}
    (folder / "labels.json").write_text(json.dumps(labels, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 benches/mutants", description=__doc__)
    parser.add_argument("replay", type=Path, help="the grader's binary")
    parser.add_argument("patterns", nargs="*", metavar="pattern", help="picks programs by name, such as 'cthulhu-c-m0*'")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="lay the programs out in DIR, with a labels.json")
    parser.add_argument("--no-grade", action="store_true", help="only draw and count the programs")
    args = parser.parse_intermixed_args()
    if not args.no_grade and not args.replay.is_file():
        parser.error(f"there is no file {args.replay}")
    picked = pick(draw(), args.patterns or ["*"])
    if not picked:
        parser.error("no program matches")
    kinds = Counter(program.kind for program in picked)
    print(f"mutants: {kinds['wrong']} wrong, {kinds['harmless']} harmless, {kinds['undecided']} free or undecided")
    print(f"edits: {kinds['wording']} of wording, {kinds['rewrite']} rewrites; pairs: {kinds['pair']}", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = args.keep or Path(scratch)
        lay_out(picked, folder)
        if args.no_grade:
            return 0
        games = {program.name: program.subject.game for program in picked if program.kind != "undecided"}
        results = grade(str(args.replay.resolve()), folder, games, *QUICK_HANGS)
    return 0 if report(picked, results) else 1
