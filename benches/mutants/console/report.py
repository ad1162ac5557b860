"""Compares the grader's results with the three targets."""

from __future__ import annotations

from collections import Counter

from labelled import Json, named

from .sample import Program


def summary(result: Json) -> str:
    score = "" if result["score"] is None else f" {result['score']:g}/{result['max_score']:g}"
    return " ".join([result["verdict"] + score, *named(result)])


def is_final(result: Json) -> bool:
    return bool(result["final"]) and result["score"] is not None


def report(programs: list[Program], results: dict[str, Json]) -> bool:
    """Prints each miss and then the figures. Tells whether every target is met."""

    def of(*kinds: str) -> list[Program]:
        return [program for program in programs if program.kind in kinds]

    def verdict(name: str) -> str:
        return str(results[name]["verdict"])

    def comparable(pair: Program) -> list[str]:
        return [name for name in pair.against if is_final(results[name]) and is_final(results[pair.name])]

    subjects, wrong, harmless, pairs = of("subject"), of("wrong"), of("harmless", "wording", "rewrite"), of("pair")
    targets = {
        "subjects that do not pass": (subjects, [p for p in subjects if verdict(p.name) != "pass"]),
        "wrong mutants that pass": (wrong, [p for p in wrong if verdict(p.name) == "pass"]),
        "harmless edits that change a verdict": (
            harmless,
            [p for p in harmless if verdict(p.name) != verdict(p.subject.name)],
        ),
        "pairs that raise a final score": (
            pairs,
            [p for p in pairs if any(results[p.name]["score"] > results[name]["score"] for name in comparable(p))],
        ),
    }
    for target, (_, misses) in targets.items():
        if misses:
            print(f"{target.capitalize()}:")
        for miss in misses:
            print(f"  {miss.name}: {summary(results[miss.name])}\n    {miss.note}")
            for name in miss.against:
                print(f"    against {name}: {summary(results[name])}")
    for target, (tried, misses) in targets.items():
        print(f"{target}: {len(misses)} of {len(tried)}")
    verdicts = Counter(verdict(program.name) for program in wrong)
    print(f"wrong mutants that fail: {verdicts['fail']}; that need review: {verdicts['ungraded']}")
    print(f"pairs with two final scores to compare: {sum(bool(comparable(pair)) for pair in pairs)}")
    return not any(misses for _, misses in targets.values())
