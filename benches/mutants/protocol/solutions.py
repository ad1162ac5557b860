"""The correct solutions in tests/reference, and the readings of the rules that they can follow."""

from __future__ import annotations

from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parents[3] / "tests" / "reference"
GAMES = ["cthulhu", "zanzibar"]

Readings = dict[str, str]
"""A value for each reading, such as {"hand": "last"}. A reading that is left out has its default."""

# A program must follow one value of each of these in every turn.
BINDING_READINGS = {
    "cthulhu": {
        "ai_tie": ["lowest_seat", "after_caster"],
        "mad_victim": ["counters", "silent"],
        "mad_caster": ["countered", "spared", "spared_from_start"],
    },
    "zanzibar": {
        "hand": ["best", "last"],
        "triples": ["listed", "equal", "by_face", "by_points"],
        "short_pay": ["capped", "full", "below_zero"],
    },
}
# A program may settle these in any way, including ways that are not listed.
FREE_READINGS = {
    "cthulhu": {"only_victim": ["asked", "assumed"]},
    "zanzibar": {
        "leader": ["same", "winner", "next", "loser"],
        "tied_lowest": ["last", "first", "lowest_seat", "nobody", "split", "roll_off"],
        "tied_finish": ["shared", "best_hand", "first"],
    },
}


def read_solution(game: str) -> str:
    return (FOLDER / f"{game}.py").read_text(encoding="utf-8")


def with_readings(source: str, readings: Readings) -> str:
    return source.replace("WAY.update({})", f"WAY.update({readings})")


def load(source: str) -> dict[str, Any]:
    """Runs a solution or a mutant as a module, and gives its globals. `answer` among them answers one request."""
    names: dict[str, Any] = {"__name__": "reference"}
    exec(source, names)  # noqa: S102
    return names
