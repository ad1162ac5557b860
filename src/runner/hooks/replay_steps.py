"""Records the student's lines as they run, for the `steps` marker that session.rs describes."""

from __future__ import annotations

import os
import sys

import replay_variables as variables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

MOST_STEPS = 20_000
FIELD_BITS = 20

_files: dict[str, int] = {}
_steps: list[str] = []
_values: list[bytes] = []
_follows_writes = False


def _note_writes() -> None:
    values = variables.watched({}).split()
    if values != _values:
        _steps.extend(f"={key}" for key, (then, now) in enumerate(zip(_values, values)) if then != now)
        _values[:] = values


def _on_call(frame: FrameType, _event: str, _argument: Any) -> Any:
    code = frame.f_code
    file = _files.get(code.co_filename)
    if file is None:
        return None
    function = (file << FIELD_BITS | code.co_firstlineno) << FIELD_BITS

    def on_line(frame: FrameType, event: str, _argument: Any) -> Any:
        if _follows_writes:
            _note_writes()
        if len(_steps) >= MOST_STEPS:
            sys.settrace(None)
        elif event == "line":
            _steps.append(str(function | frame.f_lineno))
        return on_line

    if _follows_writes:
        _note_writes()
    _steps.append(str(function | code.co_firstlineno))
    return on_line


def start(follows_writes: bool) -> None:
    global _follows_writes
    _follows_writes = follows_writes
    modules = os.environ.get("REPLAY_MODULES", "").splitlines()
    paths = [os.path.abspath(sys.argv[0]), *(os.path.normpath(variables.HOME + module) for module in modules)]
    _files.update((path, file) for file, path in enumerate(paths))
    sys.settrace(_on_call)


def taken() -> bytes:
    """The steps since the last call."""
    steps = " ".join(_steps).encode()
    _steps.clear()
    return steps


def forget_values() -> None:
    """What the grader writes is no step of the program's."""
    _values[:] = variables.watched({}).split()
