"""Runs the program afresh each time that the grader asks.

Each run gets a fork where there is such a thing. Windows has none, and starting Python there takes longer than a hundred
runs, so each gets a thread, and what it changed is put back afterwards.
"""

from __future__ import annotations

import _thread
import gc
import os
import sys

import replay_channel as channel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

HOME = os.environ["HOME"] + os.sep
# These need the main thread, or keep state that cannot be put back. A program that uses one gets a process for each run.
NEED_A_PROCESS = {"_thread", "asyncio", "concurrent", "logging", "multiprocessing", "signal", "threading"}


def next_request() -> tuple[int, int]:
    """The next run's level of tracing, and the moment at which it starts if it has its own dice."""
    while True:
        command = channel.command()
        if command.startswith(b"r"):
            level, moment = map(int, command.split()[1:])
            if level:
                __import__("replay_steps")
            return level, moment


def run_to_end(start: Callable[[], None], has_process: bool) -> int:
    """Goes on as Python does after the last line: waits for other threads, and runs the exit handlers."""
    status = 0
    try:
        start()
    except SystemExit as stop:
        if isinstance(stop.code, int):
            status = stop.code
        elif stop.code is not None:
            print(stop.code)
    if has_process and "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    return status


def run(start: Callable[[], None], level: int, moment: int, has_process: bool = True) -> None:
    status = 1
    channel.is_in_run = True
    if moment:
        channel.use_own_dice(moment)
    channel.trace(level)
    try:
        status = run_to_end(start, has_process)
    finally:
        channel.end(status or int(channel.has_thread_crashed))


def tell_ended(status: int) -> None:
    channel.tell(b"ended %d" % ((status & 0xFF) << 8))


def serve_by_forks(start: Callable[[], None]) -> None:
    while True:
        level, moment = next_request()
        child = os.fork()
        if child:
            channel.tell(b"ended %d" % os.waitpid(child, 0)[1])
        else:
            run(start, level, moment)


def serve_once(start: Callable[[], None]) -> None:
    def leave(status: int) -> None:
        channel.tell(b"retired")
        tell_ended(status)
        channel.exit_process(0)

    channel.leave = leave
    run(start, *next_request())


class Snapshot:
    """What a run can change, as it was before the first."""

    def __init__(self, imports: list[str]) -> None:
        hooks = [name for name in sys.modules if name.startswith("replay_")]
        self.modules = set(sys.modules)
        watched = self.modules.intersection([*hooks, *imports, "__main__", "builtins", "sys"])
        self.namespaces = [(vars(sys.modules[name]), dict(vars(sys.modules[name]))) for name in watched]
        own: list[Any] = [sys.path, sys.argv]
        own += [value for name in hooks for key, value in vars(sys.modules[name]).items() if not key.startswith("__")]
        self.containers = [(it, it.copy()) for it in own if type(it) in (list, dict, bytearray)]
        self.folder = os.getcwd()
        self.recursion_limit = sys.getrecursionlimit()
        # Nothing of an old run is freed, since a finaliser of the student's would run in a later one.
        self.leftovers: list[Any] = []

    def restore(self) -> None:
        for name in set(sys.modules) - self.modules:
            origins = [getattr(sys.modules[name], "__file__", None), *getattr(sys.modules[name], "__path__", ())]
            if any(str(origin).startswith(HOME) for origin in origins):
                self.leftovers.append(sys.modules.pop(name))
        # A game that starts as its file is imported has stopped with that file's lock held.
        sys.modules["_frozen_importlib"]._module_locks.clear()
        for namespace, saved in self.namespaces:
            self.leftovers.append([value for key, value in namespace.items() if saved.get(key) is not value])
            for key in namespace.keys() - saved.keys():
                if f"{saved['__name__']}.{key}" not in sys.modules:
                    del namespace[key]
            namespace.update(saved)
        for container, content in self.containers:
            self.leftovers.append(container.copy())
            container.clear()
            (container.update if isinstance(container, dict) else container.extend)(content)
        if "atexit" in sys.modules:
            sys.modules["atexit"]._clear()
        if "random" in sys.modules:
            sys.modules["random"].seed()
        os.chdir(self.folder)
        sys.setrecursionlimit(self.recursion_limit)
        gc.freeze()
        channel.connect()


def serve_by_threads(start: Callable[[], None], imports: list[str]) -> None:
    statuses: list[int] = []
    is_over, never = _thread.allocate_lock(), _thread.allocate_lock()
    is_over.acquire()
    never.acquire()

    def leave(status: int) -> None:
        """The thread stops here for good. An exception would not end it, since a bare `except` catches any."""
        statuses.append(status)
        is_over.release()
        never.acquire()

    channel.leave = leave
    __import__("replay_steps")
    snapshot = Snapshot(imports)
    snapshot.restore()
    while True:
        _thread.start_new_thread(run, (start, *next_request(), False))
        is_over.acquire()
        snapshot.restore()
        tell_ended(statuses.pop())


def serve(start: Callable[[], None], imports: list[str]) -> None:
    gc.freeze()
    if hasattr(os, "fork"):
        serve_by_forks(start)
    elif NEED_A_PROCESS.intersection(name.split(".")[0] for name in imports):
        serve_once(start)
    else:
        serve_by_threads(start, imports)
