"""Installs a wheel outside the checkout, sets a homework with it, and follows the handout as a student would.

Usage: follow_handout.py WHEEL
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

IS_WINDOWS = os.name == "nt"
SHELL = ["pwsh", "-Command"] if IS_WINDOWS else ["bash", "-c"]
GAME = Path(__file__).with_name("reference") / "cthulhu_console.py"
RUBRIC = """
rules: {elder_sign_cap: 3}
rules_total: 50
readings: {starting_tokens: 4, max_tokens: 20}
scenarios: {tests/given.yaml: 4, tests/secret.yaml: 6}
"""
SCENARIO = "game: cthulhu\nrules: {starting_tokens: 4, max_tokens: 20}\ndice: [%s, cthulhu]\ndecisions: [attack 2]\n"


def run(folder, *command, status=0):
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == status, (command, done.returncode, done.stdout, done.stderr)
    return done.stdout


def install(folder, wheel):
    run(folder, sys.executable, "-m", "venv", "tools")
    scripts = folder / "tools" / ("Scripts" if IS_WINDOWS else "bin")
    run(folder, scripts / "pip", "install", "--no-index", wheel)
    return scripts / "replay"


def main(wheel, teacher):
    replay = install(teacher, wheel)
    (teacher / "tests").mkdir()
    (teacher / "rubric.yaml").write_text(RUBRIC)
    (teacher / "tests/given.yaml").write_text(SCENARIO % "tentacle")
    (teacher / "tests/secret.yaml").write_text(SCENARIO % "yellow_sign")
    student = teacher / "Zoë's homework"
    assign = ["assign", "cthulhu", "--rubric", "rubric.yaml", "--keep-back", "tests/secret.yaml"]
    run(teacher, replay, *assign, "--wheel", wheel, "--out", student)

    # The student has taken up the new start, but not the new cap.
    game = GAME.read_text().replace("STARTING_TOKENS = 3", "STARTING_TOKENS = 4")
    (student / "game.py").write_text(game)
    handout = (student / "README.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```%s\n(.*?)```" % ("powershell" if IS_WINDOWS else "sh"), handout, re.DOTALL)
    *set_up, check = [line.strip() for block in blocks for line in block.strip().splitlines()]
    start = time.monotonic()
    for line in set_up:
        run(student, *SHELL, line)
    report = run(student, *SHELL, check, status=1)
    print(f"From the handout's first command to a report: {time.monotonic() - start:.0f} s")
    # The cap is 3 of 25 weights, so 6 of 50 points.
    assert "fail, 48 / 54" in report and "elder_sign_cap" in report, report

    shutil.copy(student / "game.py", teacher)
    graded = run(teacher, replay, "grade", "cthulhu", "game.py", "--rubric", "rubric.yaml", "--format", "json", status=1)
    assert json.loads(graded)["submissions"][0]["score"] == 48 + 6
    (student / "game.py").write_text(game.replace("MAX_TOKENS = 18", "MAX_TOKENS = 20"))
    assert "pass, 54 / 54" in run(student, *SHELL, check)

    run(teacher, replay, "copy-scenarios")
    run(teacher, replay, "scenarios/cthulhu_cap.yaml")
    if "linux" in wheel.name:
        run(teacher, replay, "gradescope", "cthulhu", "--binary", wheel)
        assert zipfile.ZipFile(teacher / "autograder.zip").read("replay") == replay.read_bytes()


with tempfile.TemporaryDirectory() as scratch:
    main(Path(sys.argv[1]).resolve(), Path(scratch))
