"""Reads and writes the student's variables, under the keys that README.md describes."""

from __future__ import annotations

import os
import sys
from collections import deque

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

    Frames = dict[str, FrameType]

# The run's copy of the submission. Code under it is the student's.
HOME = os.environ["HOME"] + os.sep
# The hashes of calls are sent as 64 bits.
MASK = (1 << 64) - 1
# Text and objects stand as numbers too large to be taken for totals.
OPAQUE = 1 << 40
# A longer sequence is taken for a log or a deck, and not for the players' totals.
MOST_ITEMS = 40
# A holder is anything with variables inside it. A scan opens only this many, since a game is scanned very often.
MOST_HOLDERS = 400
SEQUENCES = (list, tuple, deque)
LENGTH = "*len"
TOP_LEVEL = "<module>"
# What following a path raises when the variable is not there.
MISSING = (LookupError, AttributeError, TypeError, ValueError)

# These three are caches. The keys of the first are file names and types.
_is_own: dict[object, bool] = {}
_sites: dict[tuple[CodeType, int], int] = {}
_labels: dict[object, str] = {}
# The holders at the first scan, by pin number. The list keeps each alive, so that its id stays its own.
_pinned: list[Any] = []
# The pin number of each, by its id.
_pin_numbers: dict[int, int] = {}
_watches: list[_Watch] = []
# The frame of the program's top level, once it has started a thread.
top_level: FrameType | None = None


def _is_own_file(file: str) -> bool:
    return not file.startswith("<") and os.path.abspath(file).startswith(HOME)


def _site(frame: FrameType) -> int:
    """A number for the call that a frame is making."""
    code = frame.f_code
    key = (code, frame.f_lasti)
    if key not in _sites:
        # Offsets shift when the interpreter specialises a call; columns do not.
        place: object = frame.f_lasti
        if hasattr(code, "co_positions"):
            place = list(code.co_positions())[frame.f_lasti // 2]
        _sites[key] = hash(f"{os.path.basename(code.co_filename)} {frame.f_lineno} {place}") & MASK
    return _sites[key]


def find_calls() -> tuple[Frames, int, int]:
    """Gives the student's frames, the hash of the innermost call, and the hash of all the calls.

    The frames are by function name, the innermost first. Recursion is left out: if `main` calls `turn`, which calls
    `turn` again, which calls `roll`, they are `roll`, the inner `turn` and `main`.
    """
    kept: list[FrameType] = []
    codes: list[int] = []
    frame: FrameType | None = sys._getframe(2)
    while frame:
        code = frame.f_code
        own = _is_own.get(code.co_filename)
        if own is None:
            own = _is_own[code.co_filename] = _is_own_file(code.co_filename)
        if own and id(code) in codes:
            after = codes.index(id(code)) + 1
            del kept[after:], codes[after:]
        elif own:
            kept.append(frame)
            codes.append(id(code))
        frame = frame.f_back
    frames: Frames = {}
    stack = 0
    for frame in kept:
        frames.setdefault(frame.f_code.co_name, frame)
        stack += _site(frame)
    # A thread's calls do not start from the top level, but the globals are still in its reach.
    if top_level and TOP_LEVEL not in frames:
        frames[TOP_LEVEL] = top_level
    return frames, _site(kept[0]) if kept else 0, stack & MASK


def hook_threading(module: Any) -> None:
    start = module.Thread.start

    def start_noting_caller(thread: Any) -> None:
        global top_level
        frames, _site_hash, _stack_hash = find_calls()
        top_level = frames.get(TOP_LEVEL)
        start(thread)

    module.Thread.start = start_noting_caller


def _variables_of(frame: FrameType) -> Any:
    """From Python 3.13 on, the locals of a top level that is in a comprehension are only the comprehension's."""
    return frame.f_globals if frame.f_code.co_name == TOP_LEVEL else frame.f_locals


def _is_own_type(kind: type) -> bool:
    if kind not in _is_own:
        file = getattr(sys.modules.get(kind.__module__), "__file__", None)
        _is_own[kind] = kind.__name__ == "SimpleNamespace" or bool(file and _is_own_file(file))
    return _is_own[kind]


def _members(holder: Any) -> Any:
    """A holder's keys with their values, or None if the object is not a holder."""
    if isinstance(holder, dict):
        return holder.items()
    if isinstance(holder, SEQUENCES) or type(holder).__name__ in ("ndarray", "array"):
        return enumerate(holder) if len(holder) <= MOST_ITEMS else ()
    if isinstance(holder, (set, frozenset)):
        return ()
    if isinstance(holder, type):
        return vars(holder).items() if _is_own_type(holder) else None
    if isinstance(holder, type(sys)):
        return vars(holder).items() if _is_own_file(vars(holder).get("__file__") or "<") else None
    if not _is_own_type(type(holder)):
        return None
    slots = [name for kind in type(holder).__mro__ for name in vars(kind).get("__slots__", ())]
    attributes = list(getattr(holder, "__dict__", {}).items())
    return attributes + [(name, getattr(holder, name, None)) for name in slots]


def _label(key: Any, place: int) -> str:
    """A key as one part of a path. A key that has no text of its own goes by its place."""
    if type(key) is int:
        return str(key)
    if type(key) is not str:
        return f"~{place}"
    if key not in _labels:
        _labels[key] = key if key.isidentifier() else "'" + key.encode("utf-8", "replace").hex()
    return _labels[key]


def _as_number(value: Any) -> int | None:
    """The number by which the grader knows a value, or None if it has none."""
    kind = type(value)
    if kind is int or kind is bool:
        return int(value) if -OPAQUE < value < OPAQUE else None
    if kind is str:
        return OPAQUE + hash(value) % OPAQUE
    if id(value) in _pin_numbers:
        return 2 * OPAQUE + _pin_numbers[id(value)]
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < OPAQUE else None
    return int(value) if kind.__name__.startswith(("int", "uint")) else None


class _Scan:
    """Lists variables breadth first, as `PATH=NUMBER` or `PATH,PIN=NUMBER`."""

    def __init__(self) -> None:
        self.is_first = not _pinned
        self.entries: list[str] = []
        self.holders = 0

    def add_frame(self, name: str, frame: FrameType) -> None:
        # A variable may point at one list now and at another later, so it must not hide a longer path to the first.
        # Each holder is therefore opened once as a variable of the frame, and once more from deeper in.
        seen: set[tuple[int, bool]] = set()
        waiting: list[tuple[str, str, Any]] = [(name, "", _variables_of(frame).items())]
        for path, pin, members in waiting:
            is_frame = path == name
            for place, (key, value) in enumerate(members):
                if type(key) is str and key.startswith("__"):
                    continue
                label = _label(key, place)
                visit = (id(value), is_frame)
                if type(value) not in (int, str) and visit not in seen and self.holders < MOST_HOLDERS:
                    inside = _members(value)
                    if inside is not None:
                        seen.add(visit)
                        inner_path = f"{path}/{label}"
                        waiting.append((inner_path, self.add_holder(inner_path, value), inside))
                number = _as_number(value)
                if number is not None:
                    self.add_entry(path, pin, label, number)

    def add_holder(self, path: str, holder: Any) -> str:
        """Lists the holder's length, if it has one that can change. Gives its pin, which may be empty."""
        self.holders += 1
        if self.is_first and id(holder) not in _pin_numbers:
            _pin_numbers[id(holder)] = len(_pinned)
            _pinned.append(holder)
        pin = f"@{_pin_numbers[id(holder)]}" if id(holder) in _pin_numbers else ""
        if isinstance(holder, (list, deque, set, dict)):
            self.add_entry(path, pin, LENGTH, len(holder))
        return pin

    def add_entry(self, path: str, pin: str, label: str, number: int) -> None:
        self.entries.append(f"{path}/{label},{pin}/{label}={number}" if pin else f"{path}/{label}={number}")


def scan(frames: Frames) -> bytes:
    """Every variable in reach, the outermost frame's first."""
    found = _Scan()
    for name, frame in reversed(frames.items()):
        found.add_frame(name, frame)
    # This marks that there has been a scan, even if it pinned nothing.
    _pinned.append(None)
    return " ".join(found.entries).encode()


def _key(label: str) -> Any:
    """The reverse of `_label`. A key that goes by its place is that place in a tuple."""
    if label[0] == "'":
        return bytes.fromhex(label[1:]).decode()
    if label[0] == "~":
        return (int(label[1:]),)
    return int(label) if label.lstrip("-").isdigit() else label


def _get(holder: Any, key: Any) -> Any:
    if type(key) is int:
        return holder[key]
    if key == LENGTH:
        return len(holder)
    if not isinstance(holder, dict):
        return getattr(holder, key)
    return list(holder.values())[key[0]] if type(key) is tuple else holder.get(key)


class _Watch:
    """One variable that the grader watches, by its path or its pin."""

    def __init__(self, key: str) -> None:
        self.root, *labels = key.split("/")
        self.keys = [_key(label) for label in labels]
        number = int(self.root[1:]) if self.root[0] == "@" else len(_pinned)
        self.pinned = _pinned[number] if number < len(_pinned) else None
        # A frame that has returned still holds its last values.
        self.frame: Any = None

    def read(self, frames: Frames) -> bytes:
        value = self.pinned
        keys = self.keys
        gone_mark = b""
        try:
            if value is None:
                self.frame = frames.get(self.root) or self.frame
                gone_mark = b"" if self.root in frames else b"?"
                value = _variables_of(self.frame)[keys[0]]
                keys = keys[1:]
            for key in keys:
                value = _get(value, key)
        except MISSING:
            return b"-"
        number = value if type(value) is int else _as_number(value)
        return b"-" if number is None else b"%d%s" % (number, gone_mark)

    def write(self, frames: Frames, value: int) -> None:
        *path, last = self.keys
        holder = self.pinned
        if holder is None:
            frame = frames[self.root]
            if not path:
                return _set_local(frame, last, value)
            holder = _variables_of(frame)[path.pop(0)]
        for key in path:
            holder = _get(holder, key)
        if type(last) is tuple:
            holder[list(holder)[last[0]]] = value
        elif type(last) is int or isinstance(holder, dict):
            holder[last] = value
        elif isinstance(holder, type):
            setattr(holder, last, value)
        else:
            # This also writes to a frozen dataclass.
            object.__setattr__(holder, last, value)


def _set_local(frame: FrameType, name: str, value: int) -> None:
    _variables_of(frame)[name] = value
    if sys.version_info < (3, 13) and frame.f_code.co_name != TOP_LEVEL:
        # Before 3.13, `f_locals` is a copy, which has to be written back.
        import ctypes

        ctypes.pythonapi.PyFrame_LocalsToFast(ctypes.py_object(frame), 0)


def watch(frames: Frames, keys: list[str]) -> None:
    if not _pinned:
        scan(frames)
    _watches[:] = [_Watch(key) for key in keys]


def watched(frames: Frames) -> bytes:
    """The watched values, as a marker carries them."""
    return b" ".join([each.read(frames) for each in _watches])


def put(frames: Frames, values: list[int]) -> None:
    """Writes the first of the watched variables. The grader finds out for itself which could not be written."""
    for each, value in zip(_watches, values):
        try:
            each.write(frames, value)
        except (*MISSING, ImportError):
            continue
