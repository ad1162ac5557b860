"""Measures how many mistakes `replay grade` catches, and for how many it names the right rule.

The mistakes are mechanical changes to the solutions in tests/reference, or with --written those
listed there. docs/accuracy.md explains the method.
"""

from __future__ import annotations

import argparse
import ast
import copy
import itertools
import json
import random
import re
import signal
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
REFERENCE = ROOT / "tests" / "reference"
FACES = ["yellow_sign", "tentacle", "elder_sign", "cthulhu", "eye"]
INPUTS = 8000
BINDING = {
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
FREE = {
    "cthulhu": {"only_victim": ["asked", "assumed"]},
    "zanzibar": {
        "leader": ["same", "winner", "next", "loser"],
        "tied_lowest": ["last", "first", "lowest_seat", "nobody", "split", "roll_off"],
        "tied_finish": ["shared", "best_hand", "first"],
    },
}
OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Mod: [ast.FloorDiv],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.Eq, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt, ast.Eq],
    ast.GtE: [ast.Gt, ast.Eq, ast.Lt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
NAMES = {"caster": "victim", "victim": "caster", "min": "max", "max": "min"}
NAMES |= {"sum": "max", "sorted": "list", "paid": "due", "lowest": "highest"}

Way = dict[str, str]
Edit = Callable[[str], str]


@dataclass
class Mistake:
    about: str
    rules: set[str]
    also: set[str]
    edit: Edit


@dataclass
class Mutant:
    way: Way
    mistakes: list[Mistake]
    source: str


def variants(node: ast.AST) -> Iterator[Any]:
    """What a node can be replaced with."""

    def having(**fields: Any) -> ast.AST:
        other = copy.copy(node)
        vars(other).update(fields)
        return other

    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        yield from (having(op=op()) for op in OPERATORS.get(type(node.op), []))
    if isinstance(node, ast.BoolOp):
        yield from node.values
    if isinstance(node, ast.Compare):
        yield from (having(ops=[op()]) for op in OPERATORS.get(type(node.ops[0]), []))
        yield from (ast.Constant(True), ast.Constant(False))
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (ast.Constant(node.value + step) for step in (-1, 1))
        if node.value >= 10:
            yield ast.Constant(node.value // 10)
    if (
        isinstance(node, ast.Name)
        and isinstance(node.ctx, ast.Load)
        and node.id in NAMES
    ):
        yield having(id=NAMES[node.id])
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr, ast.Return)):
        yield ast.Pass()


def replacing(*edits: list[str]) -> Edit:
    def edit(source: str) -> str:
        for old, new in edits:
            if old not in source:
                raise LookupError(old)
            source = source.replace(old, new)
        return source

    return edit


def mechanical(source: str) -> Iterator[Mistake]:
    lines = source.splitlines()
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, (ast.expr, ast.stmt)) or node.lineno != node.end_lineno:
            continue
        line = lines[node.lineno - 1]
        if tagged := re.search(r"  # rules: (.*)", line):
            for variant in variants(node):
                text = ast.unparse(variant)
                text = f"({text})" if isinstance(variant, ast.expr) else text
                new = line[: node.col_offset] + text + line[node.end_col_offset :]
                # Some lines come twice, so their neighbours tell them apart.
                above = "\n".join(lines[node.lineno - 8 : node.lineno - 1]) + "\n"
                above = above if source.count(line + "\n") > 1 else "\n"
                about = f"{node.lineno}: {new.partition('  #')[0].strip()}"
                edit = replacing([above + line + "\n", above + new + "\n"])
                yield Mistake(about, set(tagged[1].split()), set(), edit)


def written(game: str) -> Iterator[Mistake]:
    for item in json.loads((REFERENCE / "mistakes.json").read_text())[game]:
        rules, also = set(item["rules"]), set(item.get("also", []))
        yield Mistake(item["about"], rules, also, replacing(*item["edits"]))


def following(source: str, way: Way) -> str:
    return source.replace("WAY.update({})", f"WAY.update({way})")


def load(source: str) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "reference"}
    exec(source, names)  # noqa: S102
    return names


def request(game: str, rng: random.Random) -> str:
    """A random turn. It owes nothing to the grader's own cases."""
    if game == "zanzibar":
        seats, most = rng.randint(2, 5), rng.choice([6, 30])
        tokens = [rng.randint(1, most) for _ in range(seats)]
        first, humans = rng.randint(1, seats), list(range(1, seats + 1))
        pools = (
            [range(1, 7)] * 9
            + [[1, 2, 3], [4, 5, 6]] * 3
            + [[pips] for pips in range(1, 7)]
        )
        dice: list[Any] = [
            pips for _ in range(36) for pips in rng.choices(rng.choice(pools), k=3)
        ]
        decisions = rng.choices(["roll", "stop"], k=30)
    else:
        tokens = []
        while sum(tokens) > 18 or sum(held > 0 for held in tokens) < 2:
            tokens = rng.choices(range(rng.choice([2, 4, 8, 12])), k=4)
        first, humans = rng.randint(1, 4), [1]
        victims = [seat for seat in (2, 3, 4) if tokens[seat - 1]]
        faces = FACES[:4] if first == 1 and len(victims) == 1 else FACES
        dice = rng.choices(faces, k=4) + rng.choices(FACES[:4], k=4)
        decisions = [f"attack:{rng.choice(victims)}"] * (first == 1)
        decisions += [f"choose:{face}" for face in rng.choices(FACES[:4], k=3)]
    fields = {
        "tokens": tokens,
        "first": [first],
        "humans": humans,
        "dice": dice,
        "decisions": decisions,
    }
    return "turn id=1 " + " ".join(
        f"{key}={','.join(map(str, value))}" for key, value in fields.items()
    )


class Oracle:
    """Says whether a program is wrong, by comparing it with the solution under every reading."""

    def __init__(self, game: str, source: str) -> None:
        rng = random.Random(0)
        self.game = game
        self.requests = ["setup id=1 players=4", "die id=1"]
        self.requests += [request(game, rng) for _ in range(INPUTS)]
        ways = [
            dict(zip(BINDING[game], values))
            for values in itertools.product(*BINDING[game].values())
        ]
        # Under "each" all of the lowest gain, which shows who they are.
        self.solutions = [
            load(following(source, way | {"tied_lowest": "each"})) for way in ways
        ]
        self.known: dict[tuple[int, int], dict[str, list[str]]] = {}

    @staticmethod
    def fields(line: str) -> dict[str, list[str]]:
        return {
            key: value.split(",") for key, value in re.findall(r"(\w+)=(\S*)", line)
        }

    def allows(self, solution: int, index: int, actual: dict[str, list[str]]) -> bool:
        line = self.requests[index]
        if (solution, index) not in self.known:
            self.known[solution, index] = self.fields(
                self.solutions[solution]["answer"](line)
            )
        expected = self.known[solution, index]
        if "winner" not in expected:
            return all(sorted(actual[key]) == sorted(expected[key]) for key in expected)
        if self.game == "cthulhu":
            keys = ["tokens", "winner"] + ["next"] * (expected["winner"] == ["none"])
            return all(actual[key] == expected[key] for key in keys)
        out = {
            str(seat) for seat, held in enumerate(actual["tokens"], 1) if int(held) <= 0
        }
        if not (
            len(out) != 1
            if actual["winner"] == ["none"]
            else set(actual["winner"]) <= out
        ):
            return False
        if actual["tokens"] == expected["tokens"]:
            return True
        before = self.fields(line)["tokens"]
        changes = [
            [int(a) - int(b) for a, b in zip(end["tokens"], before)]
            for end in (expected, actual)
        ]
        lowest = [change >= 0 for change in changes[0]]
        return sum(lowest) > 1 and all(
            low or change <= 0 for low, change in zip(lowest, changes[1])
        )

    def ranks_triples_wrongly(self, program: dict[str, Any]) -> bool:
        """Ties are free, so any order would otherwise pass for `triples: equal`."""

        def order(names: dict[str, Any]) -> list[bool]:
            scores = [names["score"]([pips] * 3) for pips in range(1, 7)]
            return [a < b for a in scores for b in scores]

        return self.game == "zanzibar" and order(program) not in map(
            order, self.solutions
        )

    def sample(self, source: str) -> list[str]:
        answer = load(source)["answer"]
        return [answer(line) for line in self.requests[:500]]

    def classify(self, source: str) -> str:
        """`right`, `wrong`, or `stops` for a program that crashes or hangs."""
        signal.setitimer(signal.ITIMER_VIRTUAL, 5)
        try:
            program, fitting = load(source), list(range(len(self.solutions)))
            for index, line in enumerate(self.requests):
                actual = self.fields(program["answer"](line))
                fitting = [
                    solution
                    for solution in fitting
                    if self.allows(solution, index, actual)
                ]
                if not fitting and index > 500:
                    break
            return (
                "right"
                if fitting and not self.ranks_triples_wrongly(program)
                else "wrong"
            )
        except Exception:  # noqa: BLE001
            return "stops"
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def grade(binary: str, game: str, mutants: list[Mutant]) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number:04}.py") for number in range(len(mutants))]
        for path, mutant in zip(paths, mutants):
            path.write_text(mutant.source)
        command = [binary, "grade", game, *map(str, paths), "--format", "json"]
        report = subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout
    return sorted(
        json.loads(report)["submissions"], key=lambda record: str(record["name"])
    )


def measure(title: str, binary: str, game: str, mutants: list[Mutant]) -> None:
    """Prints each miss, then the shares."""
    caught = right = few = alone = 0
    for mutant, record in zip(mutants, grade(binary, game, mutants)):
        named = [fault["rule"] for fault in record["faults"]]
        broken = {rule for mistake in mutant.mistakes for rule in mistake.rules}
        allowed = broken.union(*(mistake.also for mistake in mutant.mistakes))
        is_right = bool(named) and named[0] in broken
        is_right &= all(mistake.rules & set(named) for mistake in mutant.mistakes)
        is_alone = is_right and set(named) <= allowed
        caught += record["verdict"] == "fail"
        right += is_right
        few += len(named) <= 3 * len(mutant.mistakes)
        alone += is_alone
        if not is_alone:
            about = " & ".join(mistake.about for mistake in mutant.mistakes)
            found = [
                f"{fault['rule']} {fault['failed']}/{fault['tried']}"
                for fault in record["faults"]
            ]
            problem = (record["problem"] or {}).get("kind", "")
            kind = (
                "extra"
                if is_right
                else "misnamed"
                if record["verdict"] == "fail"
                else "missed"
            )
            print(
                f"  {kind}: {about} [{' '.join(mutant.way.values())}] -> {', '.join(found)} {problem}"
            )
    print(
        f"{game}, {title}: {len(mutants)} graded, {caught} caught, {right} rightly named, "
        f"{alone} with no other rule named, {few} with at most three rules a mistake"
    )


def run(game: str, options: argparse.Namespace) -> None:
    rng = random.Random(options.seed)
    source = (REFERENCE / f"{game}.py").read_text()
    oracle = Oracle(game, source)
    mistakes = list(written(game) if options.written else mechanical(source))
    rng.shuffle(mistakes)
    kinds: dict[str, list[Mutant]] = {"wrong": [], "right": [], "stops": []}
    for mistake in mistakes[: options.mutants]:
        way = {
            key: rng.choice(values)
            for key, values in (BINDING[game] | FREE[game]).items()
        }
        way = way if rng.random() < 0.75 else {}
        mutant = Mutant(way, [mistake], following(mistake.edit(source), way))
        kinds[oracle.classify(mutant.source)].append(mutant)
    measure("one mistake", options.binary, game, kinds["wrong"])

    pairs: list[Mutant] = []
    for _ in range(options.pairs * 20):
        first, second = rng.sample(kinds["wrong"], 2)
        one, other = first.mistakes[0], second.mistakes[0]
        if len(pairs) == options.pairs or (one.rules | one.also) & (
            other.rules | other.also
        ):
            continue
        try:
            both = other.edit(first.source)
        except LookupError:
            continue
        # Each must be a mistake under these readings, and neither may hide the other.
        alone = following(other.edit(source), first.way)
        if not oracle.classify(alone) == oracle.classify(both) == "wrong":
            continue
        if oracle.sample(both) not in map(oracle.sample, (first.source, alone)):
            pairs.append(Mutant(first.way, [one, other], both))
    if pairs:
        measure("two mistakes", options.binary, game, pairs)

    for kind, title in [("right", "still correct"), ("stops", "crashing")]:
        if kinds[kind] and not options.wrong_only:
            failed = 0
            for mutant, record in zip(
                kinds[kind], grade(options.binary, game, kinds[kind])
            ):
                failed += record["verdict"] == "fail"
                if (record["verdict"] == "fail") == (kind == "right"):
                    print(
                        f"  {title}, but {record['verdict']}: {mutant.mistakes[0].about} {mutant.way}"
                    )
            print(f"{game}, {title}: {len(kinds[kind])} graded, {failed} failed")


def time_out(*_: object) -> None:
    raise TimeoutError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(BINDING))
    parser.add_argument("--binary", default=str(ROOT / "target" / "release" / "replay"))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--mutants", type=int, help="how many to draw for a game (default: all)"
    )
    parser.add_argument("--pairs", type=int, default=40)
    parser.add_argument(
        "--written", action="store_true", help="use tests/reference/mistakes.json"
    )
    parser.add_argument(
        "--wrong-only", action="store_true", help="skip correct and crashing mutants"
    )
    options = parser.parse_args()
    signal.signal(signal.SIGVTALRM, time_out)
    for game in options.games:
        run(game, options)


if __name__ == "__main__":
    main()
