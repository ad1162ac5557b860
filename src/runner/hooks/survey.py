"""Reads a submission's Python files without running them, and prints what it finds as JSON.

Its arguments are the root of the submission, and the files under it. It prints one object for each file, whose keys
are those of `FileSurvey` in languages/python/survey.rs.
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
# Python is started with -S, so after the current folder its path holds only the standard library.
STANDARD_PATH = sys.path[1:]
# A long chain of `elif` is a deep tree, and trees are walked by recursion.
RECURSION_LIMIT = 10_000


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
        self.add_function("<module>", None, 1, tree.body)

    def add_function(self, name: str, owner: str | None, line: int, body: list[Any]) -> None:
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
            self.visit(node, function, owner=None, in_loop=False)

    def visit(self, node: ast.AST, function: dict[str, Any], owner: str | None, in_loop: bool) -> None:
        """Adds what a node uses to `function`. `owner` is the class whose body the node is in."""
        if isinstance(node, FUNCTIONS):
            self.add_function(node.name, owner, node.lineno, [*node.args.defaults, *node.body])
            return
        if isinstance(node, ast.ClassDef):
            owner = node.name
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            target = node.targets[0]
            if isinstance(target, ast.Name):
                self.add_function(target.id, owner, node.lineno, [node.value.body])
                return
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            self.add_use(self.aliases.get(node.id, node.id), function, in_loop)
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            self.add_use(node.attr, function, in_loop)

        once = parts_run_once(node)
        function["has_loop"] |= once is not None
        for child in children_of(node):
            is_repeated = once is not None and child not in once
            self.visit(child, function, owner, in_loop or is_repeated)

    def add_use(self, name: str, function: dict[str, Any], in_loop: bool) -> None:
        names = {name, "__init__", "__post_init__"} if name in self.classes else {name}
        function["repeated"] |= names & function["calls"]
        function["calls"] |= names
        if in_loop:
            function["calls_in_loop"] |= names


def parts_run_once(node: ast.AST) -> list[ast.AST] | None:
    """For a loop, what it runs over and its `else`. None if the node is not a loop."""
    if isinstance(node, (ast.For, ast.AsyncFor)):
        return [node.iter, *node.orelse]
    if isinstance(node, ast.While):
        return [*node.orelse]
    if isinstance(node, COMPREHENSIONS):
        return [node.generators[0].iter]
    return None


def children_of(node: ast.AST) -> list[ast.AST]:
    """A comprehension's first `for` is taken apart, since only some of it is repeated."""
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, COMPREHENSIONS):
        first = node.generators[0]
        children.remove(first)
        children += [first.iter, *first.ifs]
    return children


def runs_code(tree: ast.Module) -> bool:
    """Whether running the file calls anything, other than to give a name a value."""
    return any(
        isinstance(node, (ast.Call, ast.While))
        for statement in tree.body
        if not isinstance(statement, (*DEFINITIONS, ast.Assign, ast.AnnAssign))
        for node in ast.walk(statement)
    )


def own_files(module: str, folders: list[str], files: list[str]) -> list[int] | None:
    """The indices of the files that importing `module` runs, or None if it is not the submission's."""
    parts = module.split(".")
    for folder in folders:
        # Importing `a.b` runs both `a` and `a/b`.
        stems = [posixpath.join(folder, *parts[: count + 1]) for count in range(len(parts))]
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
    # The installed packages are slow to set up, so that waits until one is asked for.
    if site.ENABLE_USER_SITE is None:
        site.main()
    return importlib.util.find_spec(module) is not None


def gives_up(handler: ast.ExceptHandler) -> bool:
    """Whether it answers a failed import by stopping, or by installing the module."""
    for node in ast.walk(handler):
        if isinstance(node, ast.Raise) or last_name(node) in ("exit", "quit"):
            return True
        if isinstance(node, ast.Constant) and "pip" in str(node.value) and runs_commands(handler):
            return True
    return False


def last_name(node: ast.AST) -> str | None:
    """`exit` for both `exit` and `sys.exit`."""
    return getattr(node, "id", None) or getattr(node, "attr", None)


def runs_commands(tree: ast.AST) -> bool:
    names = ("system", "run", "call", "check_call")
    return any(getattr(node, "attr", None) in names for node in ast.walk(tree))


def required_statements(tree: ast.Module) -> list[ast.stmt]:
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
    if file is None:
        return None
    without_extension = file[: -len(".py")]
    return without_extension[-len(module) :].replace("/", ".")


def modules_imported_by(node: ast.AST) -> list[str]:
    """The name is empty for `from . import x`."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        return [node.module or ""]
    if isinstance(node, ast.Call) and node.args and last_name(node.func) in ("__import__", "import_module"):
        name = node.args[0]
        if isinstance(name, ast.Constant):
            return [str(name.value)]
    return []


class ImportSurvey:
    """Sorts the imports of one file into the submission's own and those from outside."""

    def __init__(self, file: str, tree: ast.Module, files: list[str]) -> None:
        self.files = files
        parts = file.split("/")
        # The file's own folder is first, and the root is last.
        self.folders_above = ["/".join(parts[:count]) for count in reversed(range(len(parts)))]
        self.required = required_statements(tree)
        self.found: dict[str, Any] = {
            "imported_files": [],
            "imports": [],
            "outside_modules": [],
            "missing_modules": [],
            "absent_names": [],
            "other_spellings": [],
            "uses_packages": False,
        }
        for node in ast.walk(tree):
            for module in modules_imported_by(node):
                self.add(module, node)

    def add(self, module: str, node: ast.AST) -> None:
        folders = self.folders_above
        if isinstance(node, ast.ImportFrom) and node.level:
            folders = folders[node.level - 1 : node.level]
        if module:
            self.found["imports"].append(module)

        top = module.partition(".")[0]
        own = own_files(module, folders, self.files) if module else []
        true_spelling = None if own else in_other_case(module, folders, self.files)
        if true_spelling and (own is not None or not is_installed(top)):
            own = own_files(true_spelling, folders, self.files)
            self.found["other_spellings"] += module.split(".")

        if own is not None:
            self.found["imported_files"] += own
            if isinstance(node, ast.ImportFrom):
                # What is imported from a package may itself be a module.
                for alias in node.names:
                    submodule = f"{module}.{alias.name}".lstrip(".")
                    self.found["imported_files"] += own_files(submodule, folders, self.files) or []
        elif top:
            self.add_outside(top, node)

    def add_outside(self, module: str, node: ast.AST) -> None:
        self.found["outside_modules"].append(module)
        self.found["uses_packages"] |= not is_standard(module)
        if is_installed(module):
            return
        if node in self.required:
            self.found["missing_modules"].append(module)
        for alias in getattr(node, "names", ()):
            name = (alias.asname or alias.name).partition(".")[0]
            self.found["absent_names"].append(f"{name}={module}")


class ParsedFile:
    """A file's syntax tree and the versions that it needs. With an `error`, the tree is empty."""

    def __init__(self, root: str, file: str, own_modules: set[str]) -> None:
        self.file = file
        self.tree = ast.Module(body=[], type_ignores=[])
        self.requirements: list[Any] = []
        self.error: str | None = None
        with open(os.path.join(root, file), encoding="utf-8") as source:
            text = source.read()
        version = "Python {}.{}".format(*sys.version_info)
        try:
            tree, for_syntax = survey_versions.parse(file, text)
            self.requirements = for_syntax + survey_versions.library_requirements(file, tree, text, own_modules)
            self.tree = tree
        except SyntaxError as error:
            line = line_of(text, error.lineno or 1).strip()
            self.error = f"{file}:{error.lineno}: {type(error).__name__}: {error.msg} ({version})\n    {line}"
        except (ValueError, RecursionError, MemoryError) as error:
            self.error = f"{file}: {type(error).__name__}: {error} ({version})"

    def survey(self, files: list[str], classes: set[str]) -> dict[str, Any]:
        is_parsed = self.error is None
        return {
            "error": self.error,
            "version_requirements": self.requirements,
            # A file that does not parse may well be the game.
            "runs_code": runs_code(self.tree) or not is_parsed,
            "functions": Outliner(self.file, self.tree, classes).functions if is_parsed else [],
            **ImportSurvey(self.file, self.tree, files).found,
        }


def line_of(text: str, number: int) -> str:
    lines = text.split("\n")
    return lines[number - 1] if 0 < number <= len(lines) else ""


def compile_hooks() -> None:
    """Leaves bytecode that holds for any copy of the hooks, so that a class compiles them once."""
    for file in os.listdir():
        if file.endswith(".py") and not os.path.exists(importlib.util.cache_from_source(file)):
            import py_compile

            py_compile.compile(file, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)


def main() -> None:
    root, *files = sys.argv[1:]
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(RECURSION_LIMIT)
    compile_hooks()
    own_modules = {os.path.splitext(part)[0] for file in files for part in file.split("/")}
    parsed_files = [ParsedFile(root, file, own_modules) for file in files]
    # From here on, the hooks in the current folder must not pass for installed modules.
    del sys.path[0]
    classes = {node.name for parsed in parsed_files for node in ast.walk(parsed.tree) if isinstance(node, ast.ClassDef)}
    surveys = [parsed.survey(files, classes) for parsed in parsed_files]
    print(json.dumps(surveys, default=sorted))
