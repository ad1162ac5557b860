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

# The run's copy of the submission. Code under it is the student's.
HOME = os.environ["HOME"] + os.sep
# These need the main thread, or keep state that cannot be put back. A program that uses one gets a process for each run.
NEED_A_PROCESS = {"_thread", "asyncio", "concurrent", "logging", "multiprocessing", "signal", "threading"}


class RunRequest:
    """The grader's `r` command."""

    def __init__(self, command: bytes) -> None:
        _, tracing, start = command.split()
        self.tracing = int(tracing)
        # In nanoseconds since 1970, or 0 if the grader chooses the dice.
        self.own_dice_from = int(start)


def next_request() -> RunRequest:
    command = channel.next_command()
    while not command.startswith(b"r"):
        command = channel.next_command()
    request = RunRequest(command)
    if request.tracing:
        # It is imported before the fork, so that later runs have it too.
        __import__("replay_steps")
    return request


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


def run(start: Callable[[], None], request: RunRequest, has_process: bool = True) -> None:
    """Runs the program once, and does not return. `has_process` is false if later runs will share this process."""
    status = 1
    channel.is_in_run = True
    if request.own_dice_from:
        channel.use_own_dice(request.own_dice_from)
    channel.trace(request.tracing)
    try:
        status = run_to_end(start, has_process)
    finally:
        channel.end(status or int(channel.has_thread_crashed))


def tell_ended(exit_code: int) -> None:
    wait_status = (exit_code & 0xFF) << 8
    channel.tell(b"ended %d" % wait_status)


def serve_by_forks(start: Callable[[], None]) -> None:
    while True:
        request = next_request()
        child = os.fork()
        if child:
            _, wait_status = os.waitpid(child, 0)
            channel.tell(b"ended %d" % wait_status)
        else:
            run(start, request)


def serve_once(start: Callable[[], None]) -> None:
    def leave(status: int) -> None:
        channel.tell(b"retired")
        tell_ended(status)
        channel.exit_process(0)

    channel.leave = leave
    run(start, next_request())


class Snapshot:
    """What a run can change, as it was before the first."""

    def __init__(self, imports: list[str]) -> None:
        hooks = [name for name in sys.modules if name.startswith("replay_")]
        self.modules = set(sys.modules)
        changeable = self.modules.intersection([*hooks, *imports, "__main__", "builtins", "sys"])
        namespaces = [vars(sys.modules[name]) for name in changeable]
        # These two lists pair each live object with a copy of what it holds now.
        self.namespaces = [(namespace, dict(namespace)) for namespace in namespaces]
        state: list[Any] = [sys.path, sys.argv]
        for name in hooks:
            state += [value for key, value in vars(sys.modules[name]).items() if not key.startswith("__")]
        self.containers = [(value, value.copy()) for value in state if type(value) in (list, dict, bytearray)]
        self.folder = os.getcwd()
        self.recursion_limit = sys.getrecursionlimit()
        # Nothing of an old run is freed, since a finaliser of the student's would run in a later one.
        self.leftovers: list[Any] = []

    def forget_student_modules(self) -> None:
        for name in set(sys.modules) - self.modules:
            module = sys.modules[name]
            origins = [getattr(module, "__file__", None), *getattr(module, "__path__", ())]
            if any(str(origin).startswith(HOME) for origin in origins):
                self.leftovers.append(sys.modules.pop(name))
        # A game that starts as its file is imported has stopped with that file's lock held.
        sys.modules["_frozen_importlib"]._module_locks.clear()

    def restore_namespaces(self) -> None:
        for namespace, saved in self.namespaces:
            self.leftovers.append([value for key, value in namespace.items() if saved.get(key) is not value])
            for key in namespace.keys() - saved.keys():
                is_submodule = f"{saved['__name__']}.{key}" in sys.modules
                if not is_submodule:
                    del namespace[key]
            namespace.update(saved)

    def restore_containers(self) -> None:
        for container, saved in self.containers:
            self.leftovers.append(container.copy())
            container.clear()
            if isinstance(container, dict):
                container.update(saved)
            else:
                container.extend(saved)

    def restore(self) -> None:
        self.forget_student_modules()
        self.restore_namespaces()
        self.restore_containers()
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
    run_is_over = _thread.allocate_lock()
    run_is_over.acquire()
    never_released = _thread.allocate_lock()
    never_released.acquire()

    def leave(status: int) -> None:
        """The thread stops here for good. An exception would not end it, since a bare `except` catches any."""
        statuses.append(status)
        run_is_over.release()
        never_released.acquire()

    channel.leave = leave
    __import__("replay_steps")
    snapshot = Snapshot(imports)
    snapshot.restore()
    while True:
        _thread.start_new_thread(run, (start, next_request()), {"has_process": False})
        run_is_over.acquire()
        snapshot.restore()
        tell_ended(statuses.pop())


def serve(start: Callable[[], None], imports: list[str]) -> None:
    # The collector then passes over all that is loaded so far, which keeps each run cheap.
    gc.freeze()
    if hasattr(os, "fork"):
        serve_by_forks(start)
    elif NEED_A_PROCESS.intersection(name.split(".")[0] for name in imports):
        serve_once(start)
    else:
        serve_by_threads(start, imports)
