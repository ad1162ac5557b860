"""Stops a Python mutant that loops for ever. Both oracles run such mutants inside their own process."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn


class OutOfTime(BaseException):
    """It is not an Exception, so that a mutant's own `except Exception` cannot catch it."""


def raise_out_of_time(*_: object) -> NoReturn:
    raise OutOfTime


@contextmanager
def cpu_limit(seconds: float) -> Iterator[None]:
    """Counts processor time, so that a busy machine does not make a mutant seem to hang."""
    signal.signal(signal.SIGVTALRM, raise_out_of_time)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
