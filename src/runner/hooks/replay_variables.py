"""Reads and writes the student's variables, under the keys that session.rs describes."""

from __future__ import annotations

import os
import sys
from collections import deque

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

    Frames = dict[str, FrameType]

HOME = os.environ["HOME"] + os.sep
MASK = (1 << 64) - 1
# Text and objects stand as numbers too large to be taken for totals.
OPAQUE = 1 << 40
MOST_ITEMS = 40
MOST_HOLDERS = 400
SEQUENCES = (list, tuple, deque)
LENGTH = "*len"
TOP_LEVEL = "<module>"
MISSING = (LookupError, AttributeError, TypeError, ValueError)

_is_own: dict[object, bool] = {}
_sites: dict[tuple[CodeType, int], int] = {}
_labels: dict[object, str] = {}
# What held variables at the first look. The list keeps each alive, so that its id stays its own.
_pinned: list[Any] = []
_numbers: dict[int, int] = {}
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


def calls() -> tuple[Frames, int, int]:
    """The student's frames by name, innermost first and without recursion; their site; their stack."""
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


def hook_thread(module: Any) -> None:
    start = module.Thread.start

    def start_noting_caller(thread: Any) -> None:
        global top_level
        top_level = calls()[0].get(TOP_LEVEL)
        start(thread)

    module.Thread.start = start_noting_caller


def _variables(frame: FrameType) -> Any:
    """From Python 3.13 on, the locals of a top level that is in a comprehension are only the comprehension's."""
    return frame.f_globals if frame.f_code.co_name == TOP_LEVEL else frame.f_locals


def _is_own_type(kind: type) -> bool:
    if kind not in _is_own:
        file = getattr(sys.modules.get(kind.__module__), "__file__", None)
        _is_own[kind] = kind.__name__ == "SimpleNamespace" or bool(file and _is_own_file(file))
    return _is_own[kind]


def _members(holder: Any) -> Any:
    """Its keys with their values, or None if it is nothing to look inside."""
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
    return [*getattr(holder, "__dict__", {}).items(), *((name, getattr(holder, name, None)) for name in slots)]


def _label(key: Any, place: int) -> str:
    """A key as one step of a path. A key that has no text of its own goes by its place."""
    if type(key) is int:
        return str(key)
    if type(key) is not str:
        return f"~{place}"
    if key not in _labels:
        _labels[key] = key if key.isidentifier() else "'" + key.encode("utf-8", "replace").hex()
    return _labels[key]


def _number(value: Any) -> int | None:
    kind = type(value)
    if kind is int or kind is bool:
        return int(value) if -OPAQUE < value < OPAQUE else None
    if kind is str:
        return OPAQUE + hash(value) % OPAQUE
    if id(value) in _numbers:
        return 2 * OPAQUE + _numbers[id(value)]
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < OPAQUE else None
    return int(value) if kind.__name__.startswith(("int", "uint")) else None


def scan(frames: Frames) -> bytes:
    """Every variable in reach, the outermost frame's first."""
    is_first = not _pinned
    found: list[str] = []
    holders = 0
    for name, frame in reversed(frames.items()):
        # A variable may point at one list now and at another later, so it must not hide a longer path to the first.
        seen: set[tuple[int, bool]] = set()
        waiting: list[tuple[str, str, Any]] = [(name, "", _variables(frame).items())]
        for path, pin, members in waiting:
            for place, (key, value) in enumerate(members):
                if type(key) is str and key.startswith("__"):
                    continue
                label = _label(key, place)
                visit = (id(value), path == name)
                if type(value) not in (int, str) and visit not in seen and holders < MOST_HOLDERS:
                    inside = _members(value)
                    if inside is not None:
                        seen.add(visit)
                        holders += 1
                        if is_first and id(value) not in _numbers:
                            _numbers[id(value)] = len(_pinned)
                            _pinned.append(value)
                        own_pin = f"@{_numbers[id(value)]}" if id(value) in _numbers else ""
                        waiting.append((f"{path}/{label}", own_pin, inside))
                        if isinstance(value, (list, deque, set, dict)):
                            found.append(f"{path}/{label}/{LENGTH}{own_pin and f',{own_pin}/{LENGTH}'}={len(value)}")
                number = _number(value)
                if number is not None:
                    found.append(f"{path}/{label},{pin}/{label}={number}" if pin else f"{path}/{label}={number}")
    _pinned.append(None)
    return " ".join(found).encode()


def _key(label: str) -> Any:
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
    def __init__(self, key: str) -> None:
        self.root, *labels = key.split("/")
        self.keys = [_key(label) for label in labels]
        number = int(self.root[1:]) if self.root[0] == "@" else len(_pinned)
        self.pinned = _pinned[number] if number < len(_pinned) else None
        # A frame that has returned still holds its last values.
        self.frame: Any = None

    def read(self, frames: Frames) -> bytes:
        value, keys, mark = self.pinned, self.keys, b""
        try:
            if value is None:
                self.frame = frames.get(self.root) or self.frame
                mark = b"" if self.root in frames else b"?"
                value = _variables(self.frame)[keys[0]]
                keys = keys[1:]
            for key in keys:
                value = _get(value, key)
        except MISSING:
            return b"-"
        number = value if type(value) is int else _number(value)
        return b"-" if number is None else b"%d%s" % (number, mark)

    def write(self, frames: Frames, value: int) -> None:
        *path, last = self.keys
        holder = self.pinned
        if holder is None:
            frame = frames[self.root]
            if not path:
                return _set_local(frame, last, value)
            holder = _variables(frame)[path.pop(0)]
        for key in path:
            holder = _get(holder, key)
        if type(last) is tuple:
            holder[list(holder)[last[0]]] = value
        elif type(last) is int or isinstance(holder, dict):
            holder[last] = value
        elif isinstance(holder, type):
            setattr(holder, last, value)
        else:
            object.__setattr__(holder, last, value)


def _set_local(frame: FrameType, name: str, value: int) -> None:
    _variables(frame)[name] = value
    if sys.version_info < (3, 13) and frame.f_code.co_name != TOP_LEVEL:
        import ctypes

        ctypes.pythonapi.PyFrame_LocalsToFast(ctypes.py_object(frame), 0)


def watch(frames: Frames, keys: list[str]) -> None:
    if not _pinned:
        scan(frames)
    _watches[:] = [_Watch(key) for key in keys]


def watched(frames: Frames) -> bytes:
    return b" ".join([each.read(frames) for each in _watches])


def put(frames: Frames, values: list[int]) -> None:
    """Writes the first watches. The grader finds out for itself which could not be written."""
    for each, value in zip(_watches, values):
        try:
            each.write(frames, value)
        except (*MISSING, ImportError):
            continue
