"""The labelled programs in tests/programs, and what counts as grading one rightly."""

from __future__ import annotations

import json
import shutil
import subprocess
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]
PROGRAMS = Path(__file__).resolve().parent.parent / "tests" / "programs"
WRONG_VERDICTS = ["wrongly passed", "wrongly failed"]
# From the best to the worst.
OUTCOMES = ["right", "needs review", "wrong score", "wrong cause", *WRONG_VERDICTS]


def lay_out(folder: Path, target: Path, patterns: Iterable[str] = ("*",)) -> dict[str, Json]:
    """Copies each program of a set, and each variant that its label lists as text edits. Gives their labels."""
    labels: dict[str, Json] = {}
    for name, label in json.loads((folder / "labels.json").read_text(encoding="utf-8")).items():
        variants = [(f"{name}-{number}", own) for number, own in enumerate(label.get("mutants", []), 1)]
        for variant, own in [(name, label), *variants]:
            if not any(fnmatch(f"{folder.name}/{variant}", pattern) for pattern in patterns):
                continue
            shutil.copytree(folder / name, target / variant)
            for edit in own.get("edits", []):
                apply_edit(target / variant, edit)
            labels[variant] = {"game": label["game"], **own}
    return labels


def apply_edit(program: Path, edit: Json) -> None:
    file = program / edit["file"]
    text = file.read_text(encoding="utf-8")
    if text.count(edit["from"]) != 1:
        raise SystemExit(f"{program.name}: the text to edit does not occur exactly once in {edit['file']}")
    file.write_text(text.replace(edit["from"], edit["to"]), encoding="utf-8")


def grade(replay: str, folder: Path, games: dict[str, str], *flags: str) -> dict[str, Json]:
    """Grades the named entries of a folder, each at its game, and gives their results by name."""
    results: dict[str, Json] = {}
    for game in sorted(set(games.values())):
        names = [name for name in games if games[name] == game]
        command = [replay, "grade", game, "--format", "json", *flags, *names]
        done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=False)
        results.update((result["name"], result) for result in json.loads(done.stdout)["submissions"])
    return results


def group(label: Json) -> str:
    """Gives `correct`, `faulty`, or `weak` for a program that is unfinished or broken in several ways."""
    if label.get("weak") or "enough" in label:
        return "weak"
    return "faulty" if label["faults"] else "correct"


def named(result: Json) -> list[str]:
    """The broken rules, and the kind of any problem."""
    causes = [fault["rule"] for fault in result["faults"]]
    if result["problem"]:
        causes.append(result["problem"]["kind"])
    return causes


def outcome(label: Json, result: Json) -> str:
    """Right means the labelled verdict, with every mistake named and no other, and a fair score."""
    faults = label["faults"]
    if result["verdict"] == "ungraded":
        return "right" if label.get("review_is_fair") else "needs review"
    if result["verdict"] == "pass":
        return "wrongly passed" if faults else "right"
    if not faults:
        return "wrongly failed"
    if not has_right_causes(label, result):
        return "wrong cause"
    return "right" if has_fair_score(label, result) else "wrong score"


def has_right_causes(label: Json, result: Json) -> bool:
    """tests/programs/README.md explains the keys of a label."""
    # What the grader could not do is no charge against the program.
    found = set(named(result)) - {"cannot_read", "cannot_run"}
    fair = {*label["faults"], *label.get("also_fair", [])}
    mistakes = label.get("mistakes", [fair])
    mistakes_named = sum(bool(found & set(mistake)) for mistake in mistakes)
    names_enough = mistakes_named >= label.get("enough", len(mistakes))
    return found <= fair and names_enough and label.get("mentions", "") in json.dumps(result)


def has_fair_score(label: Json, result: Json) -> bool:
    if label.get("review_is_fair") and not result.get("final", True):
        return True
    low, high = label.get("share", [0, 1])
    return bool(low <= result["score"] / result["max_score"] <= high)


class LineHits(NamedTuple):
    """Whether the lines that a report names are labelled ones."""

    first: bool
    some: bool


def line_hits(label: Json, result: Json) -> LineHits | None:
    """None unless the program is faulty, has labelled lines, and was failed for the right causes."""
    if group(label) != "faulty" or not label.get("lines"):
        return None
    if result["verdict"] != "fail" or outcome(label, result) != "right":
        return None
    labelled = {(Path(place["file"]).name, line) for place in label["lines"].values() for line in place["lines"]}
    causes = [result["problem"], *result["faults"]] if result["problem"] else result["faults"]
    hits = [(Path(place["file"]).name, place["line"]) in labelled for cause in causes for place in cause["lines"]]
    return LineHits(first=any(hits[:1]), some=any(hits))
