"""The options of the benchmark for console programs."""

from __future__ import annotations

import argparse
from fnmatch import fnmatch

from labelled import Json

from ..benchmark import Benchmark
from .oracle.decisions import Oracle
from .report import report
from .sample import Variant, variants_of
from .subject import read_subjects


class ConsoleBenchmark(Benchmark[Variant]):
    """Whether wrong console programs are kept from passing, and harmless edits change nothing."""

    # Many mutants hang, and none of the subjects takes a second over a step.
    grading_flags = ("--time-limit", "2")

    def add_options(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("patterns", nargs="*", metavar="pattern", help="picks programs by name, such as 'cthulhu-c-m0*'")

    def draw(self, options: argparse.Namespace) -> list[Variant]:
        with Oracle() as oracle:
            drawn = [variant for subject in read_subjects() for variant in variants_of(subject, oracle)]
            oracle.forget_unused()
        return pick(drawn, options.patterns or ["*"])

    def report(self, programs: list[Variant], results: dict[str, Json]) -> bool:
        return report(programs, results)


def pick(variants: list[Variant], patterns: list[str]) -> list[Variant]:
    """The programs that match a pattern, and those that they are compared with."""
    names: set[str] = set()
    for variant in variants:
        if any(fnmatch(variant.name, pattern) for pattern in patterns):
            names.update([variant.name, *variant.compared_with])
    return [variant for variant in variants if variant.name in names]
