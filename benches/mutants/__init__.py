"""Measures how `replay grade` treats mutants of correct programs. README.md explains the method."""
