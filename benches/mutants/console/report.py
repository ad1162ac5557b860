"""Compares the grader's results with the targets, none of which allows a single miss."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from labelled import Json, named

from .sample import Variant


@dataclass(frozen=True)
class Target:
    title: str
    tried: list[Variant]
    is_miss: Callable[[Variant], bool]

    @property
    def misses(self) -> list[Variant]:
        return [variant for variant in self.tried if self.is_miss(variant)]


def report(variants: list[Variant], results: dict[str, Json]) -> bool:
    """Prints each miss and then the figures, and says whether every target is met."""

    def of_kind(*kinds: str) -> list[Variant]:
        return [variant for variant in variants if variant.kind in kinds]

    def passes(variant: Variant) -> bool:
        return bool(results[variant.name]["verdict"] == "pass")

    def changes_verdict(edited: Variant) -> bool:
        return any(results[edited.name]["verdict"] != results[name]["verdict"] for name in edited.compared_with)

    def raises_score(pair: Variant) -> bool:
        return any(results[pair.name]["score"] > score for score in comparable_scores(pair, results))

    targets = [
        Target("subjects that do not pass", of_kind("subject"), lambda subject: not passes(subject)),
        Target("wrong mutants that pass", of_kind("wrong"), passes),
        Target("harmless edits that change a verdict", of_kind("harmless", "wording", "rewrite"), changes_verdict),
        Target("pairs that raise a final score", of_kind("pair"), raises_score),
    ]
    for target in targets:
        print_misses(target, results)
    for target in targets:
        print(f"{target.title}: {len(target.misses)} of {len(target.tried)}")
    verdicts = Counter(results[mutant.name]["verdict"] for mutant in of_kind("wrong"))
    print(f"wrong mutants that fail: {verdicts['fail']}; that need review: {verdicts['ungraded']}")
    comparable = [pair for pair in of_kind("pair") if comparable_scores(pair, results)]
    print(f"pairs with two final scores to compare: {len(comparable)}")
    return not any(target.misses for target in targets)


def comparable_scores(pair: Variant, results: dict[str, Json]) -> list[float]:
    """The scores of the mutants that a pair is compared with. Both sides must be final."""
    if not has_final_score(results[pair.name]):
        return []
    return [results[name]["score"] for name in pair.compared_with if has_final_score(results[name])]


def has_final_score(result: Json) -> bool:
    return bool(result["final"]) and result["score"] is not None


def print_misses(target: Target, results: dict[str, Json]) -> None:
    if target.misses:
        print(f"{target.title.capitalize()}:")
    for miss in target.misses:
        print(f"  {miss.name}: {summary(results[miss.name])}\n    {miss.note}")
        for name in miss.compared_with:
            print(f"    against {name}: {summary(results[name])}")


def summary(result: Json) -> str:
    score = "" if result["score"] is None else f" {result['score']:g}/{result['max_score']:g}"
    return " ".join([result["verdict"] + score, *named(result)])
