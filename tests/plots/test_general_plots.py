from fractions import Fraction

import pytest
from matplotlib.figure import Figure

from tcgmath import InputError, plots

NOT_A_FORMULA = r"$\frac$ _x"


@pytest.mark.parametrize(
    "draw",
    [
        lambda ax: plots.bars({NOT_A_FORMULA: {NOT_A_FORMULA: 0.5}}, title=NOT_A_FORMULA, ax=ax),
        lambda ax: plots.lines(
            {NOT_A_FORMULA: {1: 0.5}}, xlabel=NOT_A_FORMULA, levels={NOT_A_FORMULA: 1}, ax=ax
        ),
        lambda ax: plots.cards(
            {NOT_A_FORMULA: [NOT_A_FORMULA]}, highlight=[NOT_A_FORMULA], per_line=20, ax=ax
        ),
        lambda ax: plots.cases([[NOT_A_FORMULA]], ax=ax),
        lambda ax: plots.tree({NOT_A_FORMULA: 1}, ax=ax),
    ],
)
def test_plots_use_the_given_axes_and_keep_text_plain(draw):
    ax = Figure().add_subplot()
    assert draw(ax).ax is ax
    ax.figure.draw_without_rendering()  # Matplotlib would raise here if it parsed the formula


def test_a_tree_multiplies_along_each_path():
    picture = plots.tree({"a": (Fraction(1, 4), {"b": 0.5, "c": 0.5}), "d": 0.75})
    assert picture.description == "Probability tree. a, then b: 12.50%. a, then c: 12.50%. d: 75.00%."


def test_a_tree_whose_branches_do_not_add_up_is_refused():
    with pytest.raises(InputError, match="add up to 90"):
        plots.tree({"a": 0.5, "b": 0.4})


def test_bars_side_by_side_line_up_counts_that_one_series_lacks():
    picture = plots.bars({"x": {1: 1}, "y": {0: 0.25, 1: 0.75}})
    assert [bar.get_height() for bar in picture.ax.patches] == [0, 1, 0.25, 0.75]
