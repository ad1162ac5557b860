"""Prints how many mutants the grader caught, and for how many it named the right rules."""

from __future__ import annotations

from labelled import Json

from .sample import Mutant

# A report that names more rules than this for one mistake is of little use to its reader.
FEW_RULES = 3


def report_game(game: str, mutants: list[Mutant], results: dict[str, Json]) -> None:
    def of_kind(kind: str) -> list[Mutant]:
        return [mutant for mutant in mutants if mutant.game == game and mutant.kind == kind]

    report_blame(f"{game}, one mistake", of_kind("wrong"), results)
    report_blame(f"{game}, two mistakes", of_kind("pair"), results)
    report_verdicts(f"{game}, still correct", of_kind("correct"), results)
    report_verdicts(f"{game}, crashing", of_kind("stops"), results)


def report_blame(title: str, mutants: list[Mutant], results: dict[str, Json]) -> None:
    """Prints each mutant that was not blamed exactly, and then the counts."""
    if not mutants:
        return
    caught = rightly_named = exactly_named = briefly_named = 0
    for mutant in mutants:
        result = results[mutant.name]
        named = [fault["rule"] for fault in result["faults"]]
        is_caught = result["verdict"] == "fail"
        caught += is_caught
        briefly_named += len(named) <= FEW_RULES * len(mutant.mistakes)
        if not is_rightly_named(mutant, named):
            print_miss("misnamed" if is_caught else "missed", mutant, result)
            continue
        rightly_named += 1
        if all(any(rule in mistake.fair_rules for mistake in mutant.mistakes) for rule in named):
            exactly_named += 1
        else:
            print_miss("extra", mutant, result)
    print(
        f"{title}: {len(mutants)} graded, {caught} caught, {rightly_named} rightly named, "
        f"{exactly_named} with no other rule named, {briefly_named} with at most {FEW_RULES} rules a mistake"
    )


def is_rightly_named(mutant: Mutant, named: list[str]) -> bool:
    """Whether each mistake has one of its rules named, and the first rule named belongs to a mistake."""
    each_is_named = all(mistake.rules & set(named) for mistake in mutant.mistakes)
    return each_is_named and any(named[0] in mistake.rules for mistake in mutant.mistakes)


def print_miss(what: str, mutant: Mutant, result: Json) -> None:
    faults = ", ".join(f"{fault['rule']} {fault['failed']}/{fault['tried']}" for fault in result["faults"])
    problem = result["problem"]["kind"] if result["problem"] else ""
    print(f"  {what}: {mutant.note} -> {faults} {problem}")


def report_verdicts(title: str, mutants: list[Mutant], results: dict[str, Json]) -> None:
    """For mutants that have no rule to name: a correct one must not fail, and one that crashes must."""
    if not mutants:
        return
    failed = 0
    for mutant in mutants:
        verdict = results[mutant.name]["verdict"]
        has_failed = verdict == "fail"
        failed += has_failed
        if has_failed != mutant.is_faulty:
            print(f"  {verdict}: {mutant.note}")
    print(f"{title}: {len(mutants)} graded, {failed} failed")
