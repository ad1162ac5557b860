"""Makes mutants of correct programs, grades them, and compares the results with what an oracle decided.

Both benchmarks go through the same steps. Each supplies its own options, its programs and its report.
"""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path
from typing import Any

from labelled import grade

from .benchmark import Benchmark, count_kinds, write_programs
from .console.benchmark import ConsoleBenchmark
from .protocol.benchmark import ProtocolBenchmark

BENCHMARKS: dict[str, Benchmark[Any]] = {"console": ConsoleBenchmark(), "protocol": ProtocolBenchmark()}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 benches/mutants", description=__doc__)
    subparsers = parser.add_subparsers(dest="benchmark", required=True)
    for name, benchmark in BENCHMARKS.items():
        subparser = subparsers.add_parser(name, help=benchmark.__doc__)
        subparser.add_argument("replay", type=Path, help="the grader's binary")
        subparser.add_argument("--keep", type=Path, metavar="DIR", help="write the programs to DIR, with a labels.json")
        subparser.add_argument("--no-grade", action="store_true", help="only draw and count the programs")
        benchmark.add_options(subparser)
    options = parser.parse_args()
    if not options.no_grade and not options.replay.is_file():
        parser.error(f"there is no file {options.replay}")
    return options


def main() -> int:
    options = parse_options()
    benchmark = BENCHMARKS[options.benchmark]
    programs = benchmark.draw(options)
    if not programs:
        raise SystemExit("no program matches")
    print(count_kinds(programs), flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        write_programs(programs, folder)
        if options.no_grade:
            return 0
        games = {program.name: program.game for program in programs if program.is_graded}
        results = grade(str(options.replay.resolve()), folder, games, *benchmark.grading_flags)
    targets_met = benchmark.report(programs, results)
    return 0 if targets_met else 1
