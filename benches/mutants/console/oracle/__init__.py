"""Decides which mutants are wrong, without the grader."""
