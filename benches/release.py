"""Times the grading of tests/programs/class against the release at commit dae8369.

Usage: release.py REPLAY [RELEASE]

Without the second binary, it is built from its commit into target/earlier-release. The status is 1 if the ratio misses
its target.
"""

from __future__ import annotations

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from labelled import PROGRAMS, grade, lay_out, outcome

# The release whose speed on console programs later builds are held to.
COMMIT = "dae8369"
ROUNDS = 3
# Grading should be no slower than it was in that release.
MOST_RATIO = 1.0


def build_release() -> str:
    top = PROGRAMS.parent.parent
    folder = top / "target" / "earlier-release"
    folder.mkdir(parents=True, exist_ok=True)
    source = subprocess.run(["git", "archive", COMMIT], cwd=top, stdout=subprocess.PIPE, check=True).stdout
    subprocess.run(["tar", "x"], cwd=folder, input=source, check=True)
    subprocess.run(["cargo", "build", "--release", "--locked", "--target-dir", "target"], cwd=folder, check=True)
    return str(folder / "target" / "release" / "replay")


def main(replay: str, earlier: str) -> int:
    times: dict[str, list[float]] = {earlier: [], replay: []}
    right: dict[str, int] = {}
    with tempfile.TemporaryDirectory() as scratch:
        labels = lay_out(PROGRAMS / "class", Path(scratch))
        games = {name: label["game"] for name, label in labels.items()}
        # The binaries take turns, so that a change in the machine's load falls on both.
        for binary in [earlier, replay] * ROUNDS:
            start = time.perf_counter()
            results = grade(binary, Path(scratch), games)
            times[binary].append(time.perf_counter() - start)
            right[binary] = sum(outcome(labels[name], results[name]) == "right" for name in labels)
    for name, binary in [(COMMIT, earlier), ("this build", replay)]:
        print(f"{name}: {statistics.median(times[binary]):.1f} s, {right[binary]} of {len(labels)} right")
    ratio = statistics.median(times[replay]) / statistics.median(times[earlier])
    print(f"ratio {ratio:.2f}, target at most {MOST_RATIO}")
    return int(ratio > MOST_RATIO)


if __name__ == "__main__":
    binaries = [str(Path(path).resolve()) for path in sys.argv[1:]]
    if len(binaries) not in (1, 2):
        raise SystemExit(__doc__)
    sys.exit(main(binaries[0], binaries[1] if len(binaries) == 2 else build_release()))
