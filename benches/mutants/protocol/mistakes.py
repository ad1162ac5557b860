"""The mistakes that can be put into a solution: mechanical changes to one line, or those in mistakes.json."""

from __future__ import annotations

import ast
import copy
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ..edits import Replacements
from .solutions import FOLDER

# A line of a solution ends with the rules that a change to it can break. Other lines are left alone.
RULES_COMMENT = re.compile(r"  # rules: (.*)")
# Some lines of the solutions occur twice. This many of the lines above them tell them apart.
CONTEXT_LINES = 7

OPERATOR_SWAPS: dict[type, list[type]] = {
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
NAME_SWAPS = {
    "caster": "victim",
    "victim": "caster",
    "min": "max",
    "max": "min",
    "sum": "max",
    "sorted": "list",
    "paid": "due",
    "lowest": "highest",
}


@dataclass(frozen=True)
class Mistake:
    description: str
    rules: set[str]
    """The grader should name one of these."""
    also_fair: set[str]
    """The rules that it breaks in passing, which the grader may name too."""
    replacements: Replacements

    @property
    def fair_rules(self) -> set[str]:
        return self.rules | self.also_fair


def written_mistakes(game: str) -> Iterator[Mistake]:
    for item in json.loads((FOLDER / "mistakes.json").read_text(encoding="utf-8"))[game]:
        yield Mistake(item["about"], set(item["rules"]), set(item.get("also", [])), item["edits"])


def mechanical_mistakes(source: str) -> Iterator[Mistake]:
    lines = source.splitlines()
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, (ast.expr, ast.stmt)) or node.lineno != node.end_lineno:
            continue
        index = node.lineno - 1
        line = lines[index]
        comment = RULES_COMMENT.search(line)
        if not comment:
            continue
        context = "\n"
        if source.count(line + "\n") > 1:
            context = "\n".join(lines[index - CONTEXT_LINES : index]) + "\n"
        for variant in variants(node):
            changed = line[: node.col_offset] + text_of(variant) + line[node.end_col_offset :]
            description = f"{node.lineno}: {changed.partition('  #')[0].strip()}"
            replacement = [f"{context}{line}\n", f"{context}{changed}\n"]
            yield Mistake(description, set(comment[1].split()), set(), [replacement])


def text_of(node: ast.AST) -> str:
    """An expression gets brackets, so that it binds as the one that it replaces did."""
    text = ast.unparse(node)
    return f"({text})" if isinstance(node, ast.expr) else text


def variants(node: ast.AST) -> Iterator[ast.AST]:
    """Everything that a node can be replaced with."""
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        for operator in OPERATOR_SWAPS.get(type(node.op), []):
            yield copy_with(node, op=operator())
    if isinstance(node, ast.BoolOp):
        yield from node.values
    if isinstance(node, ast.Compare):
        for operator in OPERATOR_SWAPS.get(type(node.ops[0]), []):
            yield copy_with(node, ops=[operator()])
        yield ast.Constant(True)
        yield ast.Constant(False)
    if isinstance(node, ast.Constant):
        yield from map(ast.Constant, other_constants(node.value))
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in NAME_SWAPS:
        yield copy_with(node, id=NAME_SWAPS[node.id])
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr, ast.Return)):
        yield ast.Pass()


def other_constants(value: object) -> Iterator[int]:
    """The opposite truth value, or a number that is off by one or has lost its last digit."""
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int):
        yield value - 1
        yield value + 1
        if value >= 10:
            yield value // 10


def copy_with(node: ast.AST, **fields: Any) -> ast.AST:
    other = copy.copy(node)
    vars(other).update(fields)
    return other
