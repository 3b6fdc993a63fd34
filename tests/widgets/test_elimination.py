import pytest

from tcgmath import InputError, LinearSystem
from tcgmath.widgets.elimination import elimination_steps


def test_the_default_system_ends_at_the_articles_answer():
    stepper = elimination_steps()
    stepper.buttons["Back"].click()
    assert stepper.caption == "Step 1 of 14: R2 ← R2 - R1. This uses row 1 to remove y from row 2."
    stepper.controls["step"].value = 13
    assert "Solved" not in stepper.caption
    stepper.buttons["Next"].click()
    assert "y = 244/5 = 48.8, p1 = 11/50 = 0.22, p2 = 23/50 = 0.46, p3 = 8/25 = 0.32" in stepper.caption


def test_a_swap_is_explained():
    stepper = elimination_steps(LinearSystem([[0, 1, 2], [1, 1, 5]], unknowns=["a", "b"]))
    assert "R1 ↔ R2. This brings up a row that has a in it." in stepper.caption


def test_a_contradiction_is_drawn_and_named():
    stepper = elimination_steps(LinearSystem([[1, 1, 1], [2, 2, 3]], unknowns=["a", "b"]))
    assert stepper.image.value
    assert "no solution" in stepper.caption


def test_a_solved_system_has_no_steps_to_show():
    with pytest.raises(InputError, match="no row operations"):
        elimination_steps(LinearSystem([[1, 2]], unknowns=["a"]))
