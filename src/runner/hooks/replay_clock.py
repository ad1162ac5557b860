"""Puts the grader's clock, as README.md describes it, in place of the real one."""

from __future__ import annotations

import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Times are in nanoseconds, and README.md gives the reasons for these.
SECOND = 10**9
QUICK_READINGS = 50
QUICK_READING_TAKES = SECOND // 10**6
READING_TAKES = SECOND // 100

start = 1_700_000_000 * SECOND
on_sleep: Callable[[int], None] | None = None
_elapsed = 0
# How often the clock has been read since it was last moved on.
_readings = 0


def _read() -> int:
    global _elapsed, _readings
    _readings += 1
    _elapsed += QUICK_READING_TAKES if _readings <= QUICK_READINGS else READING_TAKES
    return _elapsed


def _now() -> float:
    return (start + _read()) / SECOND


def pass_time(seconds: float) -> None:
    # "The rest of a frame" can be negative on this clock alone, so that is no error.
    global _elapsed, _readings
    if seconds > 0:
        _readings = 0
    _elapsed += max(0, int(seconds * SECOND))


def sleep(seconds: float) -> None:
    pass_time(seconds)
    if on_sleep and seconds > 0:
        on_sleep(int(seconds * SECOND))


def hook_time(module: Any) -> None:
    module.sleep = sleep
    for name in ("time", "clock_gettime"):
        setattr(module, name, lambda *_: _now())
        setattr(module, name + "_ns", lambda *_: start + _read())
    for name in ("monotonic", "perf_counter", "process_time", "thread_time"):
        setattr(module, name, lambda: _read() / SECOND)
        setattr(module, name + "_ns", _read)

    def defaulting_to_now(real: Any) -> Any:
        return lambda when=None: real(_now() if when is None else when)

    for name in ("localtime", "gmtime", "ctime"):
        setattr(module, name, defaulting_to_now(getattr(module, name)))
    strftime = module.strftime
    asctime = module.asctime
    module.strftime = lambda form, when=None: strftime(form, when or time.localtime())
    module.asctime = lambda when=None: asctime(when or time.localtime())


def hook_datetime(module: Any) -> None:
    """The class is built in and cannot be patched, so a subclass takes its name."""
    real = module.datetime

    class StandInType(type):
        """Makes instances of the real class count as instances of the subclass."""

        def __instancecheck__(cls, value: Any) -> bool:
            return type.__instancecheck__(real if cls is module.datetime else cls, value)

    def now(cls: Any, tz: Any = None) -> Any:
        return cls.fromtimestamp(_now(), tz)

    def utcnow(cls: Any) -> Any:
        return now(cls, module.timezone.utc).replace(tzinfo=None)

    members = {
        "__slots__": (),
        "__module__": "datetime",
        "__qualname__": "datetime",
        "now": classmethod(now),
        "utcnow": classmethod(utcnow),
    }
    module.datetime = StandInType("datetime.datetime", (real,), members)


def hook_asyncio(asyncio: Any) -> None:
    real = asyncio.sleep

    async def pause(delay: float, result: Any = None) -> Any:
        sleep(delay)
        return await real(0, result)

    asyncio.sleep = pause


def hook_threading(threading: Any) -> None:
    """With no other thread to set an event, waiting for it is a sleep."""
    real = threading.Event.wait

    def wait(self: Any, timeout: float | None = None) -> Any:
        if timeout is None or self.is_set() or threading.active_count() > 1:
            return real(self, timeout)
        sleep(timeout)
        return False

    threading.Event.wait = wait


PATCHES = {
    "time": hook_time,
    "datetime": hook_datetime,
    "asyncio": hook_asyncio,
}
