"""Starts a student's program, with its dice, keyboard and pauses in the grader's hands.

The grader calls `run` for a plain run, or `run_hooked` for runs in lock step. README.md describes the hooks.
"""

from __future__ import annotations

import os
import site
import sys

import replay_windows

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# The run's copy of the submission. Code under it is the student's.
HOME = os.environ["HOME"] + os.sep
IMPORTS = os.environ.get("REPLAY_IMPORTS", "").split()
# These are `__future__.annotations.compiler_flag` and `importlib.machinery.SourceFileLoader`, without the imports.
LAZY_ANNOTATIONS = 0x1000000
LOADER = sys.modules["_frozen_importlib_external"].SourceFileLoader


class PatchOnImport:
    """Patches modules as they are imported, so that a program pays only for those it uses."""

    def __init__(self, patches: dict[str, Callable[[Any], None]]) -> None:
        self.patches = patches
        already_imported = [name for name in patches if name in sys.modules]
        for name in already_imported:
            patch = patches.pop(name)
            patch(sys.modules[name])

    def find_usual_spec(self, name: str, path: Any, target: Any) -> Any:
        for finder in sys.meta_path:
            if finder is not self and (spec := finder.find_spec(name, path, target)):
                return spec
        return None

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name not in self.patches:
            return None
        spec = self.find_usual_spec(name, path, target)
        # A student's own module may have the name of one that is patched.
        if spec is None or str(spec.origin).startswith(HOME):
            return spec
        load = spec.loader.exec_module

        def load_and_patch(module: Any) -> None:
            load(module)
            self.patches[name](module)

        spec.loader.exec_module = load_and_patch
        return spec


def hook_getpass(getpass: Any) -> None:
    getpass.getpass = lambda prompt="Password: ", stream=None: input(prompt)


def hook_threading(threading: Any) -> None:
    """A game that dies on a thread has crashed, though Python would give the status 0."""
    import replay_channel
    import replay_clock
    import replay_variables

    replay_clock.hook_threading(threading)
    replay_variables.hook_threading(threading)
    report = threading.excepthook

    def report_crash(error: Any) -> None:
        report(error)
        replay_channel.has_thread_crashed |= error.exc_type is not SystemExit

    threading.excepthook = report_crash


def compile_student_code(source: bytes, file: str) -> Any:
    """Leaves annotations unevaluated, as Python 3.14 does, so that those of any version work."""
    flags = 0 if b"__annotations__" in source else LAZY_ANNOTATIONS
    return compile(source, file, "exec", flags, dont_inherit=True)


def adapt_to_student_machine(patches: dict[str, Callable[[Any], None]]) -> None:
    """Makes this machine like the student's, and has `patches` applied as modules are imported."""
    replay_windows.install(IMPORTS)
    sys.meta_path.insert(0, PatchOnImport({**replay_windows.PATCHES, **patches}))
    usual_compile = LOADER.source_to_code

    def source_to_code(loader: Any, source: bytes, file: str, *rest: Any, **keywords: Any) -> Any:
        if str(file).startswith(HOME):
            return compile_student_code(source, file)
        return usual_compile(loader, source, file, *rest, **keywords)

    LOADER.source_to_code = source_to_code


def name_absent_module(error: Exception) -> None:
    """A program that ignores a failed import stops later, at a name which the import would have given.

    This prints the real cause, so that the grader does not take the error for the student's fault.
    """
    for pair in os.environ.get("REPLAY_ABSENT", "").split():
        name, module = pair.split("=")
        if isinstance(error, NameError) and (name == "*" or f"'{name}'" in str(error)):
            print(f"No module named '{module}'", file=sys.stderr)


def prepare_script() -> Callable[[], None]:
    """Readies `sys.argv[1]` to run as Python would, and gives the function that runs it.

    The script may also import from the folders above it, as it could in an IDE.
    """
    del sys.argv[0]
    site.setquit()  # This defines `exit` and `quit`, which -S leaves out.
    script = os.path.abspath(sys.argv[0])
    folders = [os.path.dirname(script)]
    while folders[-1].startswith(HOME):
        folders.append(os.path.dirname(folders[-1]))
    sys.path[:1] = folders
    sys.path.append(os.path.dirname(__file__))  # Some hooks are loaded only when needed.
    module: Any = type(sys)("__main__")
    module.__file__ = script
    module.__package__ = os.path.basename(folders[0]) if len(folders) > 1 else None
    sys.modules["__main__"] = module
    with open(script, "rb") as source:
        code = compile_student_code(source.read(), script)

    def start() -> None:
        try:
            exec(code, vars(module))  # noqa: S102
        except Exception as error:  # noqa: BLE001
            # The traceback starts in the student's code, as it would without this file.
            trace = error.__traceback__ and error.__traceback__.tb_next
            sys.excepthook(type(error), error.with_traceback(trace), trace)
            name_absent_module(error)
            sys.exit(1)

    return start


def run() -> None:
    adapt_to_student_machine({})
    start = prepare_script()
    start()


def load_ahead_of_runs() -> None:
    """Imports the libraries and compiles the student's modules once, for all runs."""
    for name in IMPORTS:
        try:
            __import__(name)
        except Exception:  # noqa: BLE001, S112
            continue  # The program will meet the same error itself.
    files = [os.path.normpath(HOME + file) for file in os.environ.get("REPLAY_MODULES", "").splitlines()]
    compiled = {file: LOADER("", file).get_code("") for file in files}
    get_code = LOADER.get_code
    LOADER.get_code = lambda self, name: compiled.get(self.path) or get_code(self, name)


def run_hooked() -> None:
    import replay_channel
    import replay_clock
    import replay_dice
    import replay_hashes
    import replay_runs

    replay_channel.connect()
    # Students call `os.system` to clear the screen, to colour it, or to pause.
    vars(os).update(system=lambda *_: 0)
    patches: dict[str, Callable[[Any], None]] = {
        **replay_dice.PATCHES,
        **replay_clock.PATCHES,
        **replay_hashes.PATCHES,
        "getpass": hook_getpass,
        "threading": hook_threading,
    }
    adapt_to_student_machine(patches)
    load_ahead_of_runs()
    replay_runs.serve(prepare_script(), IMPORTS)
