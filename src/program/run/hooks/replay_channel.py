"""The lock step with the grader: markers go out with the output, and answers come in on stdin."""

from __future__ import annotations

import io
import os
import sys

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

SPAN = 1 << 31
MASK = (1 << 64) - 1
HOME = os.environ["HOME"] + os.sep
LIBRARIES = (
    os.path.dirname(os.__file__) + os.sep,
    os.path.dirname(__file__) + os.sep,
    "<",
)

# Copies of the descriptors, which stay open if the program closes or replaces its streams.
_answers = io.BufferedReader(io.FileIO(os.dup(0)))
_markers = os.dup(1)
_output = io.TextIOWrapper(
    io.BufferedWriter(io.FileIO(1, "w", closefd=False)),
    "utf-8",
    "replace",
    line_buffering=True,
)
_sites: dict[tuple[CodeType, int], int] = {}


def _ask(marker: bytes) -> bytes:
    for stream in (sys.stdout, _output):
        try:
            stream.flush()
        except (AttributeError, ValueError):
            continue  # The program closed it, or put something else in its place.
    os.write(_markers, b"\0\1replay " + marker + b"\n")
    return _answers.readline() or os._exit(0)


def _site(frame: FrameType) -> int:
    """A number for the call that a frame is making, or 0 outside the student's code."""
    code = frame.f_code
    key = (code, frame.f_lasti)
    if key not in _sites:
        file = code.co_filename
        site = 0
        if not file.startswith(LIBRARIES) and "-packages" not in file:
            # Offsets shift when the interpreter specialises a call; columns do not.
            place: object = frame.f_lasti
            if hasattr(code, "co_positions"):
                place = list(code.co_positions())[frame.f_lasti // 2]
            name = f"{os.path.abspath(file).replace(HOME, '')} {code.co_name} {frame.f_lineno} {place}"
            site = hash(name) & MASK or 1
        _sites[key] = site
    return _sites[key]


def _draw(kind: bytes, count: int) -> int:
    sites = []
    frame: FrameType | None = sys._getframe(2)
    while frame:
        site = _site(frame)
        if site:
            sites.append(site)
        frame = frame.f_back
    return int(
        _ask(
            b"%s %d %d %d"
            % (kind, count, sites[0] if sites else 0, sum(set(sites)) & MASK)
        )
    )


def below(count: int) -> int:
    if count <= 0:
        raise ValueError("empty range for a random number")
    return (_draw(b"below", count) if count < SPAN else _draw(b"raw", 0)) % count


def unit() -> float:
    return _draw(b"unit", 0) % SPAN / SPAN


class _Keyboard(io.RawIOBase):
    """Asks the grader for one line whenever the last is used up."""

    name = "<stdin>"
    pending = b""

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        self.pending = self.pending or _ask(b"input")
        count = min(len(buffer), len(self.pending))
        buffer[:count] = self.pending[:count]
        self.pending = self.pending[count:]
        return count


def connect() -> None:
    """Replaces the standard streams. One object serves stdout and stderr, to keep their order."""
    keyboard = io.TextIOWrapper(io.BufferedReader(_Keyboard()), "utf-8", "replace")
    for name, stream in (("stdin", keyboard), ("stdout", _output), ("stderr", _output)):
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
