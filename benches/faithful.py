"""Checks that the hooks change nothing: a recorded run must print what the program prints alone.

Usage: faithful.py REPLAY [PATTERN]...

Each labelled program gets a fixed seed, and is run with no hooks and under `replay play --program`, on the same answers.
One that does not print the same twice by itself is left out. The status is 1 if any output differs, or if `play` finds
fault with a program that is labelled correct.
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from labelled import PROGRAMS, Json, lay_out

# These fix the seed for each usual way of seeding, and take out pauses, which only the hooks would skip.
EDITS = {
    r"\btime\s*\(\s*(0|NULL|nullptr)\s*\)": "42",
    r"\bnew Random\(\)": "new Random(42)",
    r"\bMath\.random\(\)": "Seeded.DICE.nextDouble()",
    r"(std::)?random_device\s*(\{\}|\(\))\(\)|\brd\(\)": "42u",
    r"(?m)^((import|from) random\b.*)$": r"\1; __import__('random').seed(42)",
    r"random\.seed\(\)": "random.seed(42)",
    r"(?<!void )(?<!def )\b(u?sleep|(milli)?seconds)\([\w. *]+\)": r"\1(0)",
}
SEEDED = "class Seeded { static final java.util.Random DICE = new java.util.Random(42); }\n"
PACKAGE = re.compile(r"(?m)^package ([\w.]+);")
# Each list of answers is typed over and over. The list that gets the most different lines out of a program is used.
ANSWERS = [["2", "3", "1", "4", "2"], ["2", "y", "n", "3", "y"], ["1", "2", "2"], ["2", "", "3", "", "n", "1"]]
# These three end the run of a program that loops. Higher limits would compare more of a long game, more slowly.
MOST_ANSWERS = 150
MOST_OUTPUT = 200_000
SECONDS = 3
# The commands with which programs clear or set up a screen. Under the hooks they do nothing.
SCREEN_COMMANDS = ["cls", "clear", "pause", "color", "chcp"]
# What each exit status of `replay play` means.
PLAY_STATUSES = ["kept the rules", "wrong turn", "not followed"]
# A traceback is not compared, because it names the folder that the program ran in.
CRASH = re.compile(r"(Traceback \(most|Exception in thread|terminate called|\nIt crashed at).*", re.DOTALL)
# What `replay play` adds after the program's own output.
VERDICT = re.compile(r"\n(ok: the program follows.*|FAIL (Turn|Round|The start).*)?\Z", re.DOTALL)


class Comparison(NamedTuple):
    output: str
    """`same`, `differs` or `left out`."""
    verdict: str = "-"
    """What `replay play` made of the game."""


def fix_seed(folder: Path) -> None:
    for file in folder.rglob("*"):
        if file.suffix in (".py", ".c", ".cpp", ".h", ".hpp", ".java"):
            text = file.read_text(encoding="utf-8")
            for old, new in EDITS.items():
                text = re.sub(old, new, text)
            file.write_text(text, encoding="utf-8")
            if "Seeded.DICE" in text:
                heading = "".join(f"package {name};" for name in PACKAGE.findall(text))
                file.with_name("Seeded.java").write_text(heading + SEEDED, encoding="utf-8")


def build_alone(folder: Path, build: Path) -> list[str] | None:
    """The command that runs the program with nothing of replay's in it."""
    files = {suffix: sorted(map(str, folder.rglob(f"*.{suffix}"))) for suffix in ("py", "java", "cpp", "c")}
    if files["py"]:
        scripts = [file for file in files["py"] if len(files["py"]) == 1 or Path(file).stem == "main"]
        return ["python3", "-u", "-Wignore", scripts[0]] if scripts else None
    if files["java"]:
        texts = {Path(file).stem: Path(file).read_text(encoding="utf-8") for file in files["java"]}
        mains = [".".join([*PACKAGE.findall(text), name]) for name, text in texts.items() if "void main" in text]
        compiler = ["javac", "-d", str(build), *files["java"]]
        command = ["java", "-cp", str(build), *mains[:1]]
    else:
        compiler = ["g++" if files["cpp"] else "gcc", "-o", str(build / "game"), *files["cpp"], *files["c"], "-lm"]
        command = ["stdbuf", "-o0", str(build / "game")]
    return command if subprocess.run(compiler, capture_output=True, check=False).returncode == 0 else None


def run_alone(command: list[str], answers: str, build: Path) -> str:
    """`build` comes first in PATH, since it holds the stand-ins for SCREEN_COMMANDS."""
    limited = ["sh", "-c", f'timeout {SECONDS} "$@" 2>&1 | head -c {MOST_OUTPUT}', "sh", *command]
    environment = {**os.environ, "PATH": f"{build}:{os.environ['PATH']}"}
    done = subprocess.run(limited, input=answers.encode(), capture_output=True, cwd=build, env=environment, check=False)
    return CRASH.sub("", done.stdout.decode(errors="replace"))


def compare(replay: str, folder: Path, label: Json) -> Comparison:
    with tempfile.TemporaryDirectory() as scratch:
        build = Path(scratch)
        for name in SCREEN_COMMANDS:
            (build / name).symlink_to("/bin/true")
        fix_seed(folder)
        command = build_alone(folder, build)
        if command is None:
            return Comparison("left out")
        scripts = ["\n".join((cycle * MOST_ANSWERS)[:MOST_ANSWERS]) + "\n" for cycle in ANSWERS]
        outputs = {answers: run_alone(command, answers, build) for answers in scripts}
        answers = max(scripts, key=lambda answers: len(set(outputs[answers].splitlines())))
        alone = outputs[answers]
        if alone != run_alone(command, answers, build):
            return Comparison("left out")
    play = [replay, "play", label["game"], "--program", str(folder), "--time-limit", str(SECONDS)]
    done = subprocess.run(play, input=answers.encode(), capture_output=True, check=False)
    recorded = CRASH.sub("", VERDICT.sub("", done.stdout.decode(errors="replace")))
    # The other output was cut in bytes, and this one is cut in characters, so it must be cut well short of that.
    recorded = recorded[: MOST_OUTPUT // 2]
    # Alone, a program goes on past the last answer, to whatever it makes of the end of its input.
    is_same = alone.startswith(recorded) and (recorded != "" or alone == "")
    return Comparison("same" if is_same else "differs", PLAY_STATUSES[done.returncode])


def main(replay: str, patterns: list[str]) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        labels: dict[Path, Json] = {}
        for folder in sorted(path.parent for path in PROGRAMS.glob("*/labels.json")):
            copy = Path(scratch, folder.name)
            labels.update((copy / name, label) for name, label in lay_out(folder, copy, patterns).items())
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = list(pool.map(lambda folder: compare(replay, folder, labels[folder]), labels))
    failures = 0
    for (folder, label), (output, verdict) in zip(labels.items(), results):
        is_failure = output == "differs" or (verdict == "wrong turn" and not label["faults"])
        failures += is_failure
        if is_failure or verdict == "not followed":
            print(f"{folder.parent.name}/{folder.name}", output, verdict, " ".join(label["faults"]), sep="\t")
    for column in zip(*results):
        print(", ".join(f"{count} {kind}" for kind, count in Counter(column).most_common() if kind != "-"))
    return int(failures > 0 or not results)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    sys.exit(main(str(Path(sys.argv[1]).resolve()), sys.argv[2:] or ["*"]))
