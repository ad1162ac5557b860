"""The labelled programs in tests/programs, and what counts as grading one rightly."""

from __future__ import annotations

import json
import shutil
import subprocess
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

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
                file = target / variant / edit["file"]
                text = file.read_text(encoding="utf-8")
                if text.count(edit["from"]) != 1:
                    raise SystemExit(f"{variant}: the text to edit does not occur exactly once in {edit['file']}")
                file.write_text(text.replace(edit["from"], edit["to"]), encoding="utf-8")
            labels[variant] = {"game": label["game"], **own}
    return labels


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
    """A weak program is unfinished, or broken in several ways."""
    if label.get("weak") or "enough" in label:
        return "weak"
    return "faulty" if label["faults"] else "correct"


def named(result: Json) -> list[str]:
    """The broken rules, and the kind of any problem."""
    return [fault["rule"] for fault in result["faults"]] + ([result["problem"]["kind"]] if result["problem"] else [])


def outcome(label: Json, result: Json) -> str:
    """Right means the labelled verdict, with every mistake named and no other, and a fair score."""
    faults = label["faults"]
    if result["verdict"] == "ungraded":
        return "right" if label.get("review_is_fair") else "needs review"
    if result["verdict"] == "pass":
        return "wrongly passed" if faults else "right"
    if not faults:
        return "wrongly failed"
    # What the grader could not do is no charge against the program.
    found = set(named(result)) - {"cannot_read", "cannot_run"}
    fair = {*faults, *label.get("also_fair", [])}
    mistakes = label.get("mistakes", [fair])
    mistakes_named = sum(bool(found & set(mistake)) for mistake in mistakes)
    if not found <= fair or mistakes_named < label.get("enough", len(mistakes)):
        return "wrong cause"
    if label.get("mentions", "") not in json.dumps(result):
        return "wrong cause"
    low, high = label.get("share", [0, 1])
    waits = label.get("review_is_fair") and not result.get("final", True)
    return "right" if waits or low <= result["score"] / result["max_score"] <= high else "wrong score"


def line_hits(label: Json, result: Json) -> tuple[bool, bool] | None:
    """Whether the report's first line is a labelled one, and whether any is. None unless it is faulty and graded rightly."""
    if group(label) != "faulty" or result["verdict"] != "fail" or outcome(label, result) != "right" or not label.get("lines"):
        return None
    labelled = {(Path(place["file"]).name, line) for place in label["lines"].values() for line in place["lines"]}
    causes = [*filter(None, [result["problem"]]), *result["faults"]]
    hits = [(Path(at["file"]).name, at["line"]) in labelled for cause in causes for at in cause["lines"]]
    return any(hits[:1]), any(hits)
