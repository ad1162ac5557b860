"""Starts the benchmark from its folder, as `python3 benches/mutants`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    from mutants.cli import main

    sys.exit(main())
