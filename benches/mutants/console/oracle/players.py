"""Builds a program with scripted dice, and plays every script on it, or until two have hung.

The harnesses for C, C++ and Java read game N from N.dice and N.in, write its output to N.out, and print its ending.
"""

from __future__ import annotations

import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from ..subject import Subject
from . import python_player
from .scripts import Script
from .trace import Run

HARNESS = Path(__file__).resolve().parent / "harness"
# An index out of bounds must stop the program, so that nothing is decided by the layout of its memory.
CHECKS = ["-O0", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"]
JAVA_LOOP = re.compile(r"^ *(for|while|do) .*\{$", re.MULTILINE)

Player = Callable[[str], list[Run] | None]
"""Takes the source. Gives None if it does not compile."""


def read_runs(scratch: Path, endings: str) -> list[Run]:
    """A harness prints a comma after each ending."""
    runs = []
    for game, ending in enumerate(endings.strip().split(",")[:-1]):
        output = "" if ending == "hang" else (scratch / f"{game}.out").read_text("utf-8", "replace")
        runs.append(Run(ending, output))
    return runs


def native_player(subject: Subject, games: int, scratch: Path) -> Player:
    subprocess.run(["gcc", "-c", HARNESS / "harness.c"], cwd=scratch, check=True)
    compiler = ["gcc", *CHECKS]
    if subject.language == "cpp":
        shutil.copy(HARNESS / "prelude.hpp", scratch)
        subprocess.run(["g++", *CHECKS, "prelude.hpp"], cwd=scratch, check=True)
        compiler = ["g++", *CHECKS, "-include", "prelude.hpp"]

    def play(source: str) -> list[Run] | None:
        (scratch / subject.file).write_text(source, encoding="utf-8")
        build = [*compiler, "-Werror=return-type", subject.file, "harness.o", "-Wl,--wrap=main,--wrap=rand"]
        if subprocess.run(build, cwd=scratch, capture_output=True, check=False).returncode:
            return None
        return read_runs(scratch, subprocess.check_output(["./a.out", str(games)], cwd=scratch, text=True))

    return play


@contextmanager
def java_player(subject: Subject, games: int, scratch: Path) -> Iterator[Player]:
    """One JVM compiles and plays all the mutants of a subject."""
    quick_start = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"]
    build = ["javac", *(f"-J{flag}" for flag in quick_start), "-d", ".", str(HARNESS / "Harness.java")]
    subprocess.run(build, cwd=scratch, check=True)
    command = ["java", *quick_start, "-cp", ".", "Harness", Path(subject.file).stem, str(games)]
    with subprocess.Popen(command, cwd=scratch, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as jvm:

        def play(source: str) -> list[Run] | None:
            assert jvm.stdin and jvm.stdout
            source = JAVA_LOOP.sub(r"\g<0> Harness.tick();", source.replace("new Random()", "new Harness.Dice()"))
            (scratch / subject.file).write_text(source, encoding="utf-8")
            print(file=jvm.stdin, flush=True)
            endings = jvm.stdout.readline()
            if not endings:
                raise SystemExit(f"{subject.name}: the Java harness stopped")
            return read_runs(scratch, endings) or None

        yield play


@contextmanager
def player_for(subject: Subject, scripts: list[Script], scratch: Path) -> Iterator[Player]:
    if subject.language == "python":
        yield partial(python_player.play, scripts)
        return
    for game, script in enumerate(scripts):
        (scratch / f"{game}.dice").write_text(" ".join(map(str, script.dice)), encoding="utf-8")
        (scratch / f"{game}.in").write_text("\n".join([*script.answers, ""]), encoding="utf-8")
    if subject.language == "java":
        with java_player(subject, len(scripts), scratch) as play:
            yield play
    else:
        yield native_player(subject, len(scripts), scratch)
