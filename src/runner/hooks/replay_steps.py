"""Records the student's lines as they run, for the `steps` marker that README.md describes."""

from __future__ import annotations

import os
import sys

import replay_variables as variables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

# A turn takes far fewer lines than this, so tracing stops here in a loop that never asks or rolls.
MOST_STEPS = 20_000
# A step packs a file, a function and a line, with this many bits for each.
FIELD_BITS = 20

_file_indices: dict[str, int] = {}
_steps: list[str] = []
# The watched values, as they were at the last look.
_values: list[bytes] = []
_follows_writes = False


def _note_writes() -> None:
    values = variables.watched({}).split()
    if values != _values:
        for index, (before, now) in enumerate(zip(_values, values)):
            if before != now:
                _steps.append(f"={index}")
        _values[:] = values


def _on_call(frame: FrameType, _event: str, _argument: Any) -> Any:
    code = frame.f_code
    file = _file_indices.get(code.co_filename)
    if file is None:
        return None
    packed_function = (file << FIELD_BITS | code.co_firstlineno) << FIELD_BITS

    def on_line(frame: FrameType, event: str, _argument: Any) -> Any:
        if _follows_writes:
            _note_writes()
        if len(_steps) >= MOST_STEPS:
            sys.settrace(None)
        elif event == "line":
            _steps.append(str(packed_function | frame.f_lineno))
        return on_line

    if _follows_writes:
        _note_writes()
    _steps.append(str(packed_function | code.co_firstlineno))
    return on_line


def start(follows_writes: bool) -> None:
    global _follows_writes
    _follows_writes = follows_writes
    modules = os.environ.get("REPLAY_MODULES", "").splitlines()
    paths = [os.path.abspath(sys.argv[0]), *(os.path.normpath(variables.HOME + module) for module in modules)]
    _file_indices.update((path, index) for index, path in enumerate(paths))
    sys.settrace(_on_call)


def take() -> bytes:
    """The steps since the last call."""
    steps = " ".join(_steps).encode()
    _steps.clear()
    return steps


def accept_values() -> None:
    """Takes the watched values as they are now, since what the grader writes is no step of the program's."""
    _values[:] = variables.watched({}).split()
