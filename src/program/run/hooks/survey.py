"""Reads a submission's Python files without running them, and prints what it finds as JSON.

Usage: python -S survey.py ROOT FILE...
"""

from __future__ import annotations

import ast
import importlib.machinery
import importlib.util
import json
import os
import py_compile
import site
import sys
import warnings
from typing import Any

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom)
SELDOM_USED = ("replay_numpy.py", "replay_steps.py")
STANDARD_PATH = sys.path[1:]


class Outliner:
    """Lists the functions of one file, with the names that each uses."""

    def __init__(self, file: str, tree: ast.Module, classes: set[str]) -> None:
        self.file = file
        self.classes = classes
        self.functions: list[dict[str, Any]] = []
        self.aliases = {
            alias.asname: alias.name.rpartition(".")[2]
            for node in ast.walk(tree)
            if isinstance(node, (ast.Import, ast.ImportFrom))
            for alias in node.names
            if alias.asname
        }
        self.add("<module>", None, 1, tree.body)

    def add(self, name: str, owner: str | None, line: int, body: list[Any]) -> None:
        function: dict[str, Any] = {
            "name": name,
            "class": owner,
            "file": self.file,
            "line": line,
            "calls": set(),
            "calls_in_loop": set(),
            "has_loop": False,
            "repeated": set(),
        }
        self.functions.append(function)
        for node in body:
            self.visit(node, function, None, False)

    def visit(
        self, node: ast.AST, function: dict[str, Any], owner: str | None, looped: bool
    ) -> None:
        if isinstance(node, FUNCTIONS):
            self.add(node.name, owner, node.lineno, [*node.args.defaults, *node.body])
            return
        if isinstance(node, ast.ClassDef):
            owner = node.name
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            target = node.targets[0]
            if isinstance(target, ast.Name):
                self.add(target.id, owner, node.lineno, [node.value.body])
                return
        elif isinstance(node, (ast.Name, ast.Attribute)) and isinstance(
            node.ctx, ast.Load
        ):
            name = (
                self.aliases.get(node.id, node.id)
                if isinstance(node, ast.Name)
                else node.attr
            )
            names = (
                {name, "__init__", "__post_init__"} if name in self.classes else {name}
            )
            function["repeated"] |= names & function["calls"]
            function["calls"] |= names
            if looped:
                function["calls_in_loop"] |= names

        # What a loop runs over, and its `else`, are evaluated only once.
        once: list[ast.AST] | None = None
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, (ast.For, ast.AsyncFor)):
            once = [node.iter, *node.orelse]
        elif isinstance(node, ast.While):
            once = [*node.orelse]
        elif isinstance(node, COMPREHENSIONS):
            first = node.generators[0]
            once = [first.iter]
            children = [child for child in children if child is not first] + [
                first.iter,
                *first.ifs,
            ]
        function["has_loop"] |= once is not None
        for child in children:
            self.visit(
                child,
                function,
                owner,
                looped or (once is not None and child not in once),
            )


def acts(tree: ast.Module) -> bool:
    """Whether running the file calls anything, other than to give a name a value."""
    return any(
        isinstance(node, (ast.Call, ast.While))
        for statement in tree.body
        if not isinstance(statement, (*DEFINITIONS, ast.Assign, ast.AnnAssign))
        for node in ast.walk(statement)
    )


def local_files(module: str, folders: list[str], files: list[str]) -> list[int] | None:
    """The files that importing `module` runs, or None if it is not the submission's."""
    parts = module.split(".")
    for folder in folders:
        stems = [
            os.path.join(folder, *parts[: count + 1]) for count in range(len(parts))
        ]
        wanted = [stem + ending for stem in stems for ending in (".py", "/__init__.py")]
        found = [files.index(file) for file in wanted if file in files]
        if found or any(file.startswith(stems[-1] + "/") for file in files):
            return found
    return None


def is_standard(module: str) -> bool:
    found = importlib.machinery.PathFinder.find_spec(module, STANDARD_PATH)
    return found is not None or module in sys.builtin_module_names


def is_installed(module: str) -> bool:
    if module in ("tkinter", "turtle"):
        module = "_tkinter"
    if is_standard(module) or module == "__main__":
        return True
    site.main()
    return importlib.util.find_spec(module) is not None


def add_imports(
    survey: dict[str, Any], file: str, tree: ast.Module, files: list[str]
) -> None:
    parts = file.split("/")
    above = ["/".join(parts[:count]) for count in range(len(parts) - 1, -1, -1)]
    for node in ast.walk(tree):
        folders, members = above, []
        if isinstance(node, ast.Import):
            modules = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            modules, members = [node.module or ""], [alias.name for alias in node.names]
            folders = above[node.level - 1 : node.level] if node.level else above
        elif (
            isinstance(node, ast.Call)
            and node.args
            and isinstance(node.args[0], ast.Constant)
        ):
            callee = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            modules = (
                [str(node.args[0].value)]
                if callee in ("__import__", "import_module")
                else []
            )
        else:
            continue
        for module in modules:
            own = local_files(module, folders, files) if module else []
            top = module.partition(".")[0]
            survey["imports"] += [module] if module else []
            if own is not None:
                survey["uses"] += own
                for member in members:
                    survey["uses"] += (
                        local_files(f"{module}.{member}".lstrip("."), folders, files)
                        or []
                    )
            elif top:
                survey["outside"].append(top)
                survey["needs_packages"] |= not is_standard(top)
                if node in tree.body and not is_installed(top):
                    survey["missing"].append(top)


def parse(root: str, file: str) -> ast.Module | str:
    """The file's syntax tree, or the complaint about it."""
    with open(os.path.join(root, file), encoding="utf-8") as source:
        text = source.read()
    version = "Python {}.{}".format(*sys.version_info)
    try:
        compile(text, file, "exec", dont_inherit=True)
        return ast.parse(text, file)
    except SyntaxError as error:
        line = (error.text or "").strip()
        return f"{file}:{error.lineno}: {type(error).__name__}: {error.msg} ({version})\n    {line}"
    except (ValueError, RecursionError, MemoryError) as error:
        return f"{file}: {type(error).__name__}: {error} ({version})"


def main(root: str, files: list[str]) -> None:
    warnings.simplefilter("ignore")
    for hook in os.listdir():
        if hook.startswith("replay_") and hook not in SELDOM_USED:
            py_compile.compile(hook)
    del sys.path[0]
    trees = [parse(root, file) for file in files]
    classes = {
        node.name
        for tree in trees
        if not isinstance(tree, str)
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef)
    }
    sys.setrecursionlimit(10_000)
    surveys = []
    for file, tree in zip(files, trees):
        survey: dict[str, Any] = {
            key: [] for key in ("uses", "imports", "outside", "missing", "functions")
        }
        survey["needs_packages"] = False
        if isinstance(tree, str):
            survey.update(error=tree, acts=True)
        else:
            survey.update(
                acts=acts(tree), functions=Outliner(file, tree, classes).functions
            )
            add_imports(survey, file, tree, files)
        surveys.append(survey)
    print(json.dumps(surveys, default=sorted))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
