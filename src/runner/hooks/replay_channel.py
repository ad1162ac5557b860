"""Takes the grader's commands and sends it markers, as README.md describes."""

from __future__ import annotations

import io
import os
import sys

import replay_clock as clock
import replay_variables as variables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MARKER = b"\0\1replay "
# A float from 0 to 1 is drawn as a whole number of this many bits, which is all that a float holds.
UNIT_BITS = 53
# The grader's numbers have 64 bits.
WIDEST_DRAW = 1 << 64
# Output beyond this many bytes is sent at once, so that the grader sees a flood.
MOST_HELD_BACK = 1 << 15
# A multiple of every number of sides that a die may have.
ALL_SIDES = 3_603_600
TYPING_SECONDS = 2
TRACING_WRITES = 2

# Copies of the descriptors, which stay open if the program closes or replaces its streams.
_commands = io.BufferedReader(io.FileIO(os.dup(0)))
_markers = os.dup(1)
exit_process = os._exit
# Ends the run with a status, and does not return.
leave: Callable[[int], Any] = exit_process
is_in_run = False
_unsent = bytearray()
# The grader's numbers for the coming draws, with the next number last.
_drawn_ahead: list[bytes] = []
# The module replay_steps, in a run that is traced.
_steps: Any = None
# Whether this run's numbers come from the program's own generator, and the grader only hears of them.
has_own_dice = False
# Functions that seed the generators which were made ahead of the runs.
on_own_dice: list[Callable[[], None]] = []
# Whether the library is making one number out of several. The grader hears only of the result.
_is_in_library = False
has_thread_crashed = False


class _Screen(io.RawIOBase):
    """Holds output back until the next marker, since each write would wake the grader."""

    name = "<stdout>"

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        _unsent.extend(data)
        if len(_unsent) > MOST_HELD_BACK:
            _send()
        return len(data)


class _Keyboard(io.RawIOBase):
    """Asks the grader for one line whenever the last is used up."""

    name = "<stdin>"
    pending = b""

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        if not self.pending:
            _drawn_ahead.clear()
            self.pending = _ask(b"input 0")
            clock.pass_time(TYPING_SECONDS)
        count = min(len(buffer), len(self.pending))
        buffer[:count] = self.pending[:count]
        self.pending = self.pending[count:]
        return count


_output: Any = None


def _send() -> None:
    while _unsent:
        del _unsent[: os.write(_markers, _unsent)]


def tell(marker: bytes) -> None:
    """Sends all that the program has printed, and then the marker."""
    for stream in (sys.stdout, _output):
        try:
            stream.flush()
        except (AttributeError, ValueError):
            continue  # The program closed it, or put something else in its place.
    steps = _steps and _steps.take()
    if steps:
        _unsent.extend(MARKER + b"steps " + steps + b"\n")
    _unsent.extend(MARKER + marker + b"\n")
    _send()


def trace(level: int) -> None:
    global _steps
    if level:
        _steps = sys.modules["replay_steps"]
        _steps.start(follows_writes=level >= TRACING_WRITES)


def use_own_dice(start: int) -> None:
    global has_own_dice
    has_own_dice = True
    for seed in on_own_dice:
        seed()
    clock.start = start
    clock.on_sleep = lambda nanoseconds: tell(b"pause %d" % nanoseconds)


def end(status: int) -> None:
    tell(b"last " + variables.watched({}))
    leave(status)


def next_command() -> bytes:
    """Ends the process if the grader has gone."""
    return _commands.readline() or exit_process(0)


def _ask(question: bytes, own_number: int = 0) -> bytes:
    """Serves the grader's commands until one answers the question."""
    frames, site, stack = variables.find_calls()
    question = b"%s %d %d %d " % (question, site, stack, own_number)
    tell(question + variables.watched(frames))
    while True:
        line = next_command()
        verb = line[:1]
        rest = line[2:]
        if verb == b"a":
            if _steps:
                _steps.accept_values()
            return rest
        if verb == b"s":
            tell(b"variables " + variables.scan(frames))
        elif verb == b"w":
            variables.watch(frames, rest.decode().split())
            tell(question + variables.watched(frames))
        elif verb == b"p":
            variables.put(frames, [int(word) for word in rest.split()])
        else:  # The command is `q`.
            leave(0)


def _draw_own(count: int, own: Callable[[], int]) -> int:
    """Takes a number from the program's own generator, and tells the grader of it."""
    global _is_in_library
    if _is_in_library:
        return own()
    _is_in_library = True
    try:
        number = own()
    finally:
        _is_in_library = False
    width = min(count, WIDEST_DRAW)
    _ask(b"draw %d" % (width - 1), number * width // count)
    return number


def below(count: int, own: Callable[[], int]) -> int:
    """A number from 0 to `count` - 1. `own` takes it from the program's own generator, as the library would."""
    if count <= 0:
        raise ValueError("empty range for a random number")
    if has_own_dice:
        return _draw_own(count, own)
    if count > WIDEST_DRAW:
        # The number drawn gives both the size and the remainder, since a die may go by either.
        number = below(WIDEST_DRAW, own)
        scaled = number * count // WIDEST_DRAW
        return min(scaled - scaled % ALL_SIDES + number % ALL_SIDES, count - 1)
    if not _drawn_ahead and not is_in_run:
        return 0  # A library seeds itself as it is loaded ahead of the runs.
    if not _drawn_ahead:
        numbers = _ask(b"draw %d" % (count - 1)).split()
        _drawn_ahead.extend(reversed(numbers))
    return int(_drawn_ahead.pop()) % count


def unit(own: Callable[[], float]) -> float:
    """A number from 0 up to 1."""
    span = 1 << UNIT_BITS
    return below(span, lambda: int(own() * span)) / span


def connect() -> None:
    """Replaces the standard streams. One object serves stdout and stderr, to keep their order."""
    global _output
    _output = io.TextIOWrapper(io.BufferedWriter(_Screen()), "utf-8", "replace", newline="\n")
    vars(os).update(_exit=end)
    keyboard = io.TextIOWrapper(io.BufferedReader(_Keyboard()), "utf-8", "replace")
    for name, stream in (("stdin", keyboard), ("stdout", _output), ("stderr", _output)):
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
