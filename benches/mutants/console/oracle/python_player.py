"""Plays a Python program inside this process, with stand-ins for `random`, `print` and `input`."""

from __future__ import annotations

from collections.abc import Sequence
from types import CodeType, SimpleNamespace
from typing import NoReturn

from ...cpu_limit import OutOfTime, cpu_limit
from .scripts import Script
from .trace import Run

# A game that passes either limit is taken to hang. Both are far beyond what a subject needs.
CPU_SECONDS = 0.5
MAX_PRINTS = 20_000
# Each hang costs the whole time limit, and two are evidence enough. The other harnesses stop at the same count.
MAX_HANGS = 2


class Stop(BaseException):
    """Carries the game's ending."""


def hang() -> NoReturn:
    raise Stop("hang")


def play_once(code: CodeType, script: Script) -> Run:
    dice = iter(script.dice)
    answers = iter(script.answers)
    output: list[str] = []

    def choice(options: Sequence[object]) -> object:
        value = next(dice, None)
        if value is None:
            raise Stop("cut")
        return options[value % len(options)]

    def show(*parts: object) -> None:
        output.append(" ".join(map(str, parts)))
        if len(output) > MAX_PRINTS:
            hang()

    def ask(prompt: str) -> str:
        show(prompt)
        return next(answers, None) or hang()

    random = SimpleNamespace(choice=choice, randint=lambda low, high: choice(range(low, high + 1)))
    try:
        with cpu_limit(CPU_SECONDS):
            exec(code, {"random": random, "print": show, "input": ask})  # noqa: S102
        ending = "exit 0"
    except Stop as stop:
        ending = str(stop)
    except OutOfTime:
        ending = "hang"
    except Exception:  # noqa: BLE001
        ending = "crash"
    return Run(ending, "" if ending == "hang" else "\n".join(output))


def play(scripts: list[Script], source: str) -> list[Run] | None:
    try:
        code = compile(source.replace("import random\n", "\n"), "mutant", "exec")
    except SyntaxError:
        return None
    runs: list[Run] = []
    for script in scripts:
        runs.append(play_once(code, script))
        if sum(run.ending == "hang" for run in runs) == MAX_HANGS:
            break
    return runs
