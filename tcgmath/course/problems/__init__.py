"""One module a lesson, and one a unit for assessment. Each lists its `PROBLEMS` in order."""
