"""Commands for the people who maintain the course. Run each as `python -m tools.NAME`."""
