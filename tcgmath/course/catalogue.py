"""Find the course's lessons and problems by name."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from ..inputs import InputError, brief, suggestion
from . import problems
from .problem import Problem

LESSONS = {
    name[:2]: name
    for name in (
        "00-start-here",
        "01-one-copy",
        "02-hypergeometric",
        "03-legal-hands",
        "04-true-prize-odds",
        "05-simulation",
        "06-counting-combos",
        "07-mulligan-rules",
        "08-mulligan-strategies",
        "09-optimal-mulligans",
        "10-mixed-strategies",
        "11-solving-a-metagame",
        "12-real-metagames",
        "13-your-own-deck",
    )
}


def lesson_number(lesson: object) -> str:
    """The two digits of a lesson given as 1, "01" or "01-one-copy"."""
    number = f"{lesson}".zfill(2) if isinstance(lesson, int | str) else ""
    if number not in LESSONS and number not in LESSONS.values():
        raise InputError(f"There is no lesson {brief(lesson)}. They run from 00 to {max(LESSONS)}.")
    return number[:2]


@cache
def problems_in(module: str) -> tuple[Problem, ...]:
    """The problems of one module of `problems/`, in order."""
    return tuple(import_module(f"{problems.__name__}.{module}").PROBLEMS)


def exercises(lesson: object) -> tuple[Problem, ...]:
    """One lesson's practice problems."""
    return problems_in(f"lesson_{lesson_number(lesson)}")


def modules() -> list[str]:
    return sorted(module.name for module in iter_modules(problems.__path__))


def all_problems() -> list[Problem]:
    return [problem for module in modules() for problem in problems_in(module)]


def find(problem: object) -> Problem:
    """The problem with this id. A Problem is returned as it is."""
    if isinstance(problem, Problem):
        return problem
    known = {candidate.id: candidate for candidate in all_problems()}
    if not isinstance(problem, str) or problem not in known:
        raise InputError(f"There is no problem {brief(problem)}. {suggestion(problem, known)}")
    return known[problem]


def section_address(lesson: str, heading: str) -> str:
    """A link to a lesson's heading, from a notebook in any of the course's folders."""
    return f"../notebooks/{LESSONS[lesson[:2]]}.ipynb#{heading.replace('`', '').replace(' ', '-')}"
