"""Reads a submission's Python files without running them, and prints what it finds as JSON.

Its arguments are the root of the submission, and the files under it.
"""

from __future__ import annotations

import ast
import importlib.machinery
import importlib.util
import json
import os
import posixpath
import site
import sys
import warnings

import survey_versions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom)
# The modules that replay_windows.py supplies.
STAND_INS = ("msvcrt", "winsound")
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
            posixpath.join(folder, *parts[: count + 1]) for count in range(len(parts))
        ]
        wanted = [stem + ending for stem in stems for ending in (".py", "/__init__.py")]
        found = [files.index(file) for file in wanted if file in files]
        if found or any(file.startswith(stems[-1] + "/") for file in files):
            return found
    return None


def is_standard(module: str) -> bool:
    found = importlib.machinery.PathFinder.find_spec(module, STANDARD_PATH)
    return found is not None or module in (*sys.builtin_module_names, *STAND_INS)


def is_installed(module: str) -> bool:
    if module in ("tkinter", "turtle"):
        module = "_tkinter"
    if is_standard(module) or module == "__main__":
        return True
    if site.ENABLE_USER_SITE is None:
        site.main()
    return importlib.util.find_spec(module) is not None


def gives_up(handler: ast.ExceptHandler) -> bool:
    """Whether it answers a failed import by stopping, or by installing the module."""
    return any(
        isinstance(node, ast.Raise)
        or getattr(node, "id", getattr(node, "attr", None)) in ("exit", "quit")
        or (isinstance(node, ast.Constant) and "pip" in str(node.value) and runs_commands(handler))
        for node in ast.walk(handler)
    )


def runs_commands(tree: ast.AST) -> bool:
    names = ("system", "run", "call", "check_call")
    return any(getattr(node, "attr", None) in names for node in ast.walk(tree))


def required_imports(tree: ast.Module) -> list[ast.stmt]:
    """The statements that run at once, and whose failure to import the program would not survive."""
    required = list(tree.body)
    for node in tree.body:
        if isinstance(node, ast.Try) and any(map(gives_up, node.handlers)):
            required += node.body
    return required


def in_other_case(module: str, folders: list[str], files: list[str]) -> str | None:
    """The module's name as the submission's files spell it."""
    wanted = [posixpath.join(folder, *module.split(".")).lower() + ".py" for folder in folders]
    file = next((file for file in files if file.lower() in wanted), None)
    return file and file[-len(module) - 3 : -3].replace("/", ".")


def add_imports(
    survey: dict[str, Any], file: str, tree: ast.Module, files: list[str]
) -> None:
    parts = file.split("/")
    above = ["/".join(parts[:count]) for count in range(len(parts) - 1, -1, -1)]
    required = required_imports(tree)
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
            respelt = None if own else in_other_case(module, folders, files)
            if respelt and (own is not None or not is_installed(top)):
                own = local_files(respelt, folders, files)
                survey["respelt"] += module.split(".")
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
                if is_installed(top):
                    continue
                if node in required:
                    survey["missing"].append(top)
                for alias in getattr(node, "names", ()):
                    name = (alias.asname or alias.name).partition(".")[0]
                    survey["absent"].append(f"{name}={top}")


def parse(root: str, file: str, modules: set[str]) -> tuple[ast.Module | str, list[Any]]:
    """The file's syntax tree, or the complaint about it; and the versions that it needs."""
    with open(os.path.join(root, file), encoding="utf-8") as source:
        text = source.read()
    version = "Python {}.{}".format(*sys.version_info)
    try:
        tree, needs = survey_versions.parse(file, text)
        return tree, needs + survey_versions.library_needs(file, tree, text, modules)
    except SyntaxError as error:
        line = "".join(text.split("\n")[(error.lineno or 1) - 1 :][:1]).strip()
        return f"{file}:{error.lineno}: {type(error).__name__}: {error.msg} ({version})\n    {line}", []
    except (ValueError, RecursionError, MemoryError) as error:
        return f"{file}: {type(error).__name__}: {error} ({version})", []


def compile_hooks() -> None:
    """Leaves bytecode that holds for any copy of the hooks, so that a class compiles them once."""
    for file in os.listdir():
        if file.endswith(".py") and not os.path.exists(importlib.util.cache_from_source(file)):
            import py_compile

            py_compile.compile(file, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)


def main() -> None:
    root, *files = sys.argv[1:]
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(10_000)
    compile_hooks()
    modules = {os.path.splitext(part)[0] for file in files for part in file.split("/")}
    trees, needs = zip(*(parse(root, file, modules) for file in files))
    del sys.path[0]
    classes = {
        node.name
        for tree in trees
        if not isinstance(tree, str)
        for node in ast.walk(tree)
        if isinstance(node, ast.ClassDef)
    }
    surveys = []
    for file, tree, need in zip(files, trees, needs):
        lists = ("uses", "imports", "outside", "missing", "absent", "respelt", "functions")
        survey: dict[str, Any] = {key: [] for key in lists}
        survey.update(needs=need, needs_packages=False)
        if isinstance(tree, str):
            survey.update(error=tree, acts=True)
        else:
            survey.update(
                acts=acts(tree), functions=Outliner(file, tree, classes).functions
            )
            add_imports(survey, file, tree, files)
        surveys.append(survey)
    print(json.dumps(surveys, default=sorted))
