"""Assignments and grading. Running submissions and printing need the `instructor` extra."""
