"""Measures how `replay grade` treats mutants of correct console programs. README.md explains the method."""
