"""The benchmark for protocol programs, whose sources are in tests/reference."""
