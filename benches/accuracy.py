"""Measures how often `replay grade` gives labelled programs their label.

Usage: accuracy.py REPLAY FOLDER [NAME...]

A NAME may have wildcards. FOLDER holds `cthulhu` and `zanzibar`, each with one folder a program and a `labels.json`. A label
has `faults`, `also_fair` and `readings`, and may list `mutants`: text edits with labels of their own.
"""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

Label = dict[str, Any]


def lay_out(source: Path, target: Path, patterns: tuple[str, ...]) -> dict[str, Label]:
    """Copies each program and each of its mutants, and gives their labels."""
    labels: dict[str, Label] = {}
    for name, label in json.loads((source / "labels.json").read_text(encoding="utf-8")).items():
        variants = [(name, label)] + [(f"{name}-{n}", m) for n, m in enumerate(label.get("mutants", []), 1)]
        for variant, own in variants:
            if not any(fnmatch(variant, pattern) for pattern in patterns):
                continue
            shutil.copytree(source / name, target / variant)
            for edit in own.get("edits", []):
                file = target / variant / edit["file"]
                text = file.read_text(encoding="utf-8")
                if text.count(edit["from"]) != 1:
                    raise SystemExit(f"{variant}: the text to edit does not occur exactly once in {edit['file']}")
                file.write_text(text.replace(edit["from"], edit["to"]), encoding="utf-8")
            labels[variant] = own
    return labels


def outcome(label: Label, result: Label) -> str:
    named = [fault["rule"] for fault in result["faults"]]
    faults = label.get("faults", [])
    if result["verdict"] == "ungraded":
        return "ungraded"
    if not faults:
        return "right" if result["verdict"] == "pass" else "correct program failed"
    if result["verdict"] == "pass":
        return "faulty program passed"
    one_slip = len(faults) == 1 or "(one mistake)" in label.get("note", "")
    first_is_fair = bool(named) and named[0] in faults + label.get("also_fair", [])
    enough = len(named) <= 3 if one_slip else set(faults) <= set(named)
    return "right" if first_is_fair and enough else "failed for another cause"


def remark(label: Label, result: Label) -> str:
    named = [fault["rule"] for fault in result["faults"]]
    differing = {
        reading: result["readings"][reading]
        for reading, value in label.get("readings", {}).items()
        if result["readings"].get(reading, value) != value
    }
    problem = (result.get("problem") or {}).get("message", "")
    return f"labelled {label.get('faults', [])}, named {named}, unchecked {result['unchecked']} {differing or ''} {problem}"


def main(replay: str, folder: Path, patterns: tuple[str, ...]) -> int:
    counts: Counter[str] = Counter()
    for game in ("cthulhu", "zanzibar"):
        with tempfile.TemporaryDirectory() as scratch:
            labels = lay_out(folder / game, Path(scratch), patterns)
            if not labels:
                continue
            command = [replay, "grade", game, "--format", "json", *(str(Path(scratch, name)) for name in labels)]
            graded = subprocess.run(command, stdout=subprocess.PIPE, check=False)
            for result in json.loads(graded.stdout)["submissions"]:
                label = labels[result["name"]]
                found = outcome(label, result)
                counts[found] += 1
                print(f"{result['name']}: {found}; {remark(label, result)}".rstrip())
    print(f"{counts.total()} programs:", ", ".join(f"{count} {found}" for found, count in counts.most_common()))
    return int(counts["right"] != counts.total())


if __name__ == "__main__":
    if len(sys.argv) < 3:
        raise SystemExit(__doc__)
    sys.exit(main(sys.argv[1], Path(sys.argv[2]), tuple(sys.argv[3:]) or ("*",)))
