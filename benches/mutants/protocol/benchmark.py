"""The options of the benchmark for protocol programs."""

from __future__ import annotations

import argparse

from labelled import Json

from ..benchmark import Benchmark
from .mistakes import mechanical_mistakes, written_mistakes
from .report import report_game
from .sample import Mutant, Sampler
from .solutions import GAMES


class ProtocolBenchmark(Benchmark[Mutant]):
    """How many mistakes in a protocol program are caught, and for how many the right rule is named."""

    def add_options(self, parser: argparse.ArgumentParser) -> None:
        parser.add_argument("games", nargs="*", default=GAMES)
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--mutants", type=int, help="how many to draw for a game (default: all)")
        parser.add_argument("--pairs", type=int, default=40, help="how many programs get two mistakes")
        parser.add_argument("--written", action="store_true", help="use the mistakes in tests/reference/mistakes.json")
        parser.add_argument("--wrong-only", action="store_true", help="skip correct and crashing mutants")

    def draw(self, options: argparse.Namespace) -> list[Mutant]:
        mutants: list[Mutant] = []
        for game in options.games:
            sampler = Sampler(game, options.seed)
            mistakes = written_mistakes(game) if options.written else mechanical_mistakes(sampler.solution)
            singles = sampler.singles(list(mistakes), options.mutants)
            wrong = [mutant for mutant in singles if mutant.kind == "wrong"]
            mutants += wrong if options.wrong_only else singles
            mutants += sampler.pairs(wrong, options.pairs)
        return mutants

    def report(self, programs: list[Mutant], results: dict[str, Json]) -> bool:
        """This benchmark gives figures, and has no target."""
        for game in dict.fromkeys(program.game for program in programs):
            report_game(game, programs, results)
        return True
