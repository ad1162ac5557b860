"""Finds which versions of Python a file can run on."""

from __future__ import annotations

import ast

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    Requirement = dict[str, Any]

# What the standard library gained, by the minor version that brought it. A leading dot is any
# object's method, and a trailing `=` a keyword argument.
ADDED = {
    9: "zoneinfo graphlib functools.cache math.lcm random.randbytes random.sample.counts= "
    "typing.Annotated .removeprefix .removesuffix",
    10: "itertools.pairwise typing.TypeAlias typing.TypeGuard typing.ParamSpec zip.strict= "
    "dataclasses.KW_ONLY dataclasses.dataclass.slots= dataclasses.dataclass.kw_only= .bit_count",
    11: "tomllib enum.StrEnum enum.verify datetime.UTC math.cbrt math.exp2 typing.Self typing.Never "
    "typing.LiteralString typing.Required typing.NotRequired typing.assert_never asyncio.TaskGroup",
    12: "itertools.batched math.sumprod random.binomialvariate typing.override",
    13: "copy.replace math.fma typing.ReadOnly typing.TypeIs warnings.deprecated",
    14: "annotationlib compression heapq.heappop_max heapq.heappush_max heapq.heapify_max",
}
# What it lost, by the last minor version that had it.
REMOVED = {
    7: "time.clock",
    8: "fractions.gcd",
    9: "collections.Callable collections.Iterable collections.Mapping collections.MutableMapping "
    "collections.Sequence",
    11: "imp distutils",
}
# What only Python 2 has.
PYTHON_2_NAMES = (
    "raw_input xrange unichr string.letters string.lowercase string.uppercase sys.maxint "
    ".iteritems .itervalues .iterkeys .has_key"
)
# Syntax that only Python 3 has.
PYTHON_3_NODES = (ast.JoinedStr, ast.NamedExpr, ast.AnnAssign, ast.Nonlocal, ast.AsyncFunctionDef)
# A program that mentions one of these looks after versions itself.
VERSION_CHECKS = ("version_info", "NameError", "hasattr")


def since(minor: int, cause: str) -> Requirement:
    return {"versions": {"Since": [3, minor]}, "cause": cause}


def until(major: int, minor: int, cause: str) -> Requirement:
    return {"versions": {"Until": [major, minor]}, "cause": cause}


def could_be_python_2(tree: ast.Module, text: str) -> bool:
    for node in ast.walk(tree):
        if isinstance(node, PYTHON_3_NODES) or getattr(node, "annotation", None) or getattr(node, "returns", None):
            return False
        prints_with_keywords = isinstance(node, ast.Call) and node.keywords and getattr(node.func, "id", None) == "print"
        if prints_with_keywords and "print_function" not in text:
            return False
    return True


def library_names(tree: ast.Module) -> Iterator[tuple[str, int]]:
    """What the file takes from outside itself, written as in the tables, with the line."""
    nodes = list(ast.walk(tree))
    # A name that the file defines is not the library's, whatever it is called.
    own = {getattr(node, "name", None) for node in nodes if not isinstance(node, ast.alias)}
    own |= {node.id for node in nodes if isinstance(node, ast.Name) and type(node.ctx) is ast.Store}
    guarded_by_try = {part for node in nodes if isinstance(node, ast.Try) for part in node.body}
    imported = {}
    for node in nodes:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                name = prefix + alias.name
                imported[alias.asname or alias.name] = name
                if node not in guarded_by_try:
                    yield name, node.lineno
                    yield name.partition(".")[0], node.lineno

    def dotted(node: ast.AST) -> str:
        """The full name, such as `itertools.batched` for `it.batched`. A part that is unknown is `?`."""
        if isinstance(node, ast.Attribute):
            return f"{dotted(node.value)}.{node.attr}"
        name = getattr(node, "id", "?")
        return "?" if name in own else imported.get(name, name)

    for node in nodes:
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in imported:
            yield dotted(node), node.lineno
        elif isinstance(node, ast.Call):
            if isinstance(node.func, ast.Attribute) and node.func.attr not in own:
                yield "." + node.func.attr, node.lineno
            elif isinstance(node.func, ast.Name) and node.func.id not in imported:
                yield dotted(node.func), node.lineno
            for keyword in node.keywords:
                yield f"{dotted(node.func)}.{keyword.arg}=", node.lineno


def library_requirements(file: str, tree: ast.Module, text: str, own_modules: set[str]) -> list[Requirement]:
    if any(word in text for word in VERSION_CHECKS):
        return []
    requirements = []
    used = dict(library_names(tree))

    def causes(names: str) -> list[str]:
        found = (name for name in names.split() if name in used)
        return [
            f"{name.strip('.=')} ({file}:{used[name]})"
            for name in found
            if name.partition(".")[0] not in own_modules
        ]

    for minor, names in ADDED.items():
        requirements += [since(minor, cause) for cause in causes(names)]
    for minor, names in REMOVED.items():
        requirements += [until(3, minor, cause) for cause in causes(names)]
    python_2_causes = causes(PYTHON_2_NAMES)
    if python_2_causes and could_be_python_2(tree, text):
        requirements += [until(2, 7, cause) for cause in python_2_causes]
    return requirements


def tree_of(file: str, text: str) -> ast.Module:
    # Compiling finds more than parsing does, such as a `break` outside any loop.
    tree = ast.parse(text, file)
    compile(tree, file, "exec", dont_inherit=True)
    return tree


def parse(file: str, text: str) -> tuple[ast.Module, list[Requirement]]:
    """The tree, and the version that its syntax needs. Raises for what no version would take."""
    try:
        return tree_of(file, text), []
    except SyntaxError as error:
        first_error = furthest_error = error
    # Most files never get here, so they do not pay for this import.
    import survey_syntax

    for minor, feature, rewritten in survey_syntax.as_newer(text):
        try:
            return tree_of(file, rewritten), [since(minor, f"{feature} ({file}:{furthest_error.lineno})")]
        except SyntaxError as error:
            # The mistake to show is the one that is left when all newer syntax is out.
            if (error.lineno or 0) > (furthest_error.lineno or 0):
                furthest_error = error
    rewritten = survey_syntax.as_python_2(text)
    try:
        tree = tree_of(file, rewritten)
    except SyntaxError:
        raise furthest_error from None
    if not could_be_python_2(tree, text):
        raise furthest_error
    return tree, [until(2, 7, f"its syntax ({file}:{first_error.lineno})")]
