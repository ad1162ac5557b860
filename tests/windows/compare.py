"""Runs the Windows build under Wine, and holds it to what the Linux build does. `run` sets all this up.

Usage: compare.py LINUX_REPLAY WINDOWS_REPLAY [PATTERN]...
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from labelled import PROGRAMS, lay_out, named

CHECKOUT = Path(__file__).resolve().parents[2]
LINUX = [str(Path(sys.argv[1]).resolve())]
WINDOWS = ["wine", str(Path(sys.argv[2]).resolve())]
PATTERNS = sys.argv[3:] or [f"{name}/*" for name in ("cases", "class", "habits", "homework", "mended", "real-runs", "unseen")]
GAME = (CHECKOUT / "tests/reference/cthulhu_console.py").read_text()


def run(replay, folder, *words, status=0, typed=""):
    # Files, since Wine's own background programs would hold a pipe open.
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
        done = subprocess.run([*replay, *words], cwd=folder, input=typed.encode(), stdout=out, stderr=errors, check=False)
        out.seek(0)
        errors.seek(0)
        text = out.read().decode()
        assert status is None or done.returncode == status, (words, done.returncode, text, errors.read().decode())
    return text


def graded(replay, folder, *words):
    return json.loads(run(replay, folder, "grade", *words, "--format", "json", status=None))


def scenarios_and_seeds(folder):
    run(WINDOWS, folder, "copy-scenarios")
    for snapshot in (CHECKOUT / "snapshots").rglob("*.snap"):
        assert (folder / snapshot.relative_to(CHECKOUT)).read_bytes() == snapshot.read_bytes(), snapshot
    for path in [*folder.rglob("*.yaml"), *folder.rglob("*.snap")]:
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    run(WINDOWS, folder)
    assert "2 passed" in run(WINDOWS, folder, "scenarios\\*.yaml")
    for words in (["seed", "zanzibar", "7"], ["play", "cthulhu", "--seed", "7"]):
        typed = "2\r\n3\r\n4\r\n" * 50
        assert run(WINDOWS, folder, *words, typed=typed, status=None) == run(LINUX, folder, *words, typed=typed, status=None)


def a_students_own_program(folder):
    faulty = GAME.replace("MAX_TOKENS = 18", "MAX_TOKENS = 99") + "# Zoë\n"
    (folder / "mon jeu é.py").write_bytes(faulty.replace("\n", "\r\n").encode("cp1252"))
    program = ["--program", "mon jeu é.py"]
    report = run(WINDOWS, folder, "--game", "cthulhu", *program, status=1)
    assert "elder_sign_cap" in report and "--program 'mon jeu é.py'" in report, report
    run(WINDOWS, folder, "play", "cthulhu", *program, "--record", "game.yaml", typed="2\r\n3\r\n4\r\n" * 200, status=None)
    assert "Player 1" in run(WINDOWS, folder, "show", "game.yaml")


def a_class_with_its_reports(folder):
    shutil.copytree(CHECKOUT / "examples/class", folder / "class")
    (folder / "class/threads.py").write_text("import threading\n" + GAME)
    words = ["cthulhu", "--class", "class", "--out", "résultats", "--time-limit", "3"]
    report = graded(WINDOWS, folder, *words)
    results = {result["name"]: result for result in report["submissions"]}
    assert [results[name]["verdict"] for name in ("student01.py", "threads.py")] == ["pass", "pass"], results
    assert named(results["student05"]) == ["ai_target"] and results["student05"]["faults"][0]["lines"]
    assert results["student07.py"]["problem"]["kind"] == "hang"
    assert "WSL" in results["student03.cpp"]["problem"]["message"]
    assert any("not isolated" in warning for warning in report["warnings"])
    assert graded(WINDOWS, folder, *words)["summary"] == report["summary"]
    assert (folder / "résultats/feedback/student05/ai_target.yaml").exists()
    assert graded(WINDOWS, folder / "class", "cthulhu", "student01.py")["summary"]["pass"] == 1
    run(WINDOWS, folder / "class", "grade", "cthulhu", "--", "python", ".\\student01.py")


def limits(folder):
    (folder / "greedy.py").write_text("import time\nkept = []\nwhile True:\n    kept.append(b'x' * 1000000)\n    time.sleep(0.001)\n")
    result = graded(WINDOWS, folder, "cthulhu", "greedy.py", "--memory-limit", "100")["submissions"][0]
    assert result["problem"]["kind"] == "memory", result["problem"]
    started = folder / "started"
    child = f"import time; open({'Z:' + str(started)!a}, 'w').close(); time.sleep(600); 'left behind'"
    (folder / "parent.py").write_text(
        f"import subprocess, sys\nsubprocess.Popen([sys.executable, '-c', {child!r}], creationflags=8)\nwhile True: pass\n"
    )
    graded(WINDOWS, folder, "cthulhu", "parent.py", "--time-limit", "2")
    commands = subprocess.run(["ps", "-eww", "-o", "args"], capture_output=True, text=True, check=True).stdout
    assert started.exists() and "left behind" not in commands


def labelled_programs(folder):
    games = {}
    for labels in sorted(PROGRAMS.glob("*/labels.json")):
        with tempfile.TemporaryDirectory() as scratch:
            for name, label in lay_out(labels.parent, Path(scratch), PATTERNS).items():
                if not any(path.suffix in (".c", ".cpp", ".rs") for path in Path(scratch, name).rglob("*")):
                    shutil.move(Path(scratch, name), folder / f"{labels.parent.name}-{name}")
                    games.setdefault(label["game"], []).append(f"{labels.parent.name}-{name}")
    seconds, found = [], []
    for replay in (LINUX, WINDOWS):
        start = time.monotonic()
        results = [it for game, names in games.items() for it in graded(replay, folder, game, *names)["submissions"]]
        seconds.append(time.monotonic() - start)
        found.append({it["name"]: (it["verdict"], sorted(named(it))) for it in results})
    differences = {name: (result, found[1][name]) for name, result in found[0].items() if result != found[1][name]}
    print(f"{len(found[0])} programs: {seconds[0]:.0f} s on Linux, and {seconds[1] / seconds[0]:.1f} times that under Wine")
    assert found[0] and not differences, differences


if __name__ == "__main__":
    for check in (scenarios_and_seeds, a_students_own_program, a_class_with_its_reports, limits, labelled_programs):
        with tempfile.TemporaryDirectory(prefix="Zoë's work ") as scratch:
            check(Path(scratch))
        print(f"ok: {check.__name__}", flush=True)
