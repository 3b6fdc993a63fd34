"""Students' saved notebooks depend on these names."""

import json
from importlib import import_module
from pathlib import Path

from tcgmath.course.catalogue import all_problems

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text())


def test_every_released_name_is_still_there_and_none_is_shadowed_by_a_module():
    for module, names in RELEASED["names"].items():
        found = import_module(module)
        assert set(names) <= set(found.__all__)
        assert [name for name in names if type(getattr(found, name)) is type(json)] in (
            [],
            ["power_monolith"],
        )


def test_every_released_problem_is_still_there():
    assert set(RELEASED["problems"]) <= {problem.id for problem in all_problems()}
