import copy
import pickle
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import sympy as sp

from tcgmath import Distribution, InputError, Probability, Table, percent
from tcgmath.inputs import exact, whole


@pytest.mark.parametrize(
    "value", [0.55, np.float64(0.55), np.float32(0.55), Decimal("0.55"), sp.Rational(11, 20), sp.Float(0.55)]
)
def test_every_kind_of_number_is_read_as_its_decimal(value):
    assert exact(value, "It") == Fraction(11, 20)


@pytest.mark.parametrize("value", [4, 4.0, np.int8(4), sp.Integer(4), Fraction(8, 2)])
def test_counts_become_plain_integers(value):
    assert type(whole(value, "It")) is int and whole(value, "It") == 4


@pytest.mark.parametrize(
    "value",
    ["4", None, True, np.True_, float("nan"), float("inf"), 1j, sp.Symbol("x"), Decimal("1e999999999")],
)
def test_what_is_not_a_number_is_refused(value):
    with pytest.raises(InputError, match="It must be a number"):
        exact(value, "It")


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "0.00%"),
        (1, "100.00%"),
        (Fraction(81, 800), "10.13%"),
        (0.007784993, "0.778%"),
        (0.99999, "99.999%"),
        (Fraction(1, 10**400), "1.00e-398%"),
        (1 - Fraction(1, 10**30), ">99.999999%"),
        (-0.25, "-25.00%"),
    ],
)
def test_percent_never_rounds_to_impossible_or_certain(chance, text):
    assert percent(chance) == text


def test_a_probability_is_a_fraction_in_every_other_way():
    chance = Probability(1, 10)
    assert type(chance * 2) is Fraction and chance < 1.5 and hash(chance) == hash(Fraction(1, 10))
    assert f"{chance:.1%}" == "10.0%" and sp.sympify(chance) == sp.Rational(1, 10)
    assert repr(pickle.loads(pickle.dumps(chance))) == repr(copy.deepcopy(chance)) == "1/10 = 10.00%"


def test_latex_shows_a_fraction_only_when_it_can_be_read():
    assert Probability(53, 60)._repr_latex_() == r"$\displaystyle \frac{53}{60} \approx 88.33\%$"
    assert Probability(1, 10**9)._repr_latex_() == r"$\displaystyle \approx 1.00 \times 10^{-7}\%$"


@pytest.mark.parametrize("arguments", [(7, 6), (-1, 6), (1, 0), ("1/2",)])
def test_an_impossible_probability_is_refused(arguments):
    with pytest.raises(InputError):
        Probability(*arguments)


def test_text_in_a_table_stays_text():
    html = Table([["<script>$x$"]], columns=["<b>"], notes=["<i>"])._repr_html_()
    assert not any(markup in html for markup in ("<script>", "<b>", "<i>", "$x$"))


def test_a_distribution_of_one_die():
    die = Distribution(dict.fromkeys(range(1, 7), 1))
    assert (die.mean, die.variance) == (Fraction(7, 2), Fraction(35, 12))
    assert (die.at_least(5), die.at_most(1), die[9], die[-1]) == (Fraction(1, 3), Fraction(1, 6), 0, 0)
    assert 9 not in die and list(die) == [1, 2, 3, 4, 5, 6]
    assert [bar.get_height() for bar in die.plot().ax.patches] == [1 / 6] * 6


@pytest.mark.parametrize("weights", [{}, {0: 0}, {0: 2, 1: -1}, {0.5: 1}, [1, 2]])
def test_bad_weights_are_refused(weights):
    with pytest.raises(InputError):
        Distribution(weights)
