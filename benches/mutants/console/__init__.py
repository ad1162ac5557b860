"""The benchmark for console programs, whose sources are in ../subjects."""
