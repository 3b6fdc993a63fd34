from fractions import Fraction
from operator import mul
from unittest import mock

import numpy as np
import pytest
import sympy as sp
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linprog

from tcgmath import InputError, LinearSystem, equilibrium, simplex, supports

DETERING = [[60, 70, 20], [20, 50, 60], [90, 40, 60]]
HER_EQUATIONS = [[1, -40, -80, -10, 0], [1, -30, -50, -60, 0], [1, -80, -40, -40, 0], [0, 1, 1, 1, 1]]


def tables(cells, most=6):
    return st.integers(1, most).flatmap(
        lambda n: st.lists(st.lists(cells, min_size=n, max_size=n), min_size=1, max_size=most)
    )


def assert_nobody_can_gain(table, found):
    assert min(found.row + found.column) >= 0 and sum(found.row) == sum(found.column) == 1
    assert found.value == max(sum(map(mul, row, found.column)) for row in table)
    assert found.value == min(sum(map(mul, column, found.row)) for column in zip(*table, strict=True))


def has_one_optimal_row_mix(table, value):
    """By SciPy: no share can move while the mix still guarantees the value."""
    table = np.array(table, float)
    limits = {
        "A_ub": -table.T,
        "b_ub": [-float(value)] * table.shape[1],
        "A_eq": [[1] * len(table)],
        "b_eq": [1],
    }
    return all(
        -linprog(-unit, **limits).fun - linprog(unit, **limits).fun < 1e-6 for unit in np.eye(len(table))
    )


def test_deterings_metagame():
    found = equilibrium(DETERING)
    assert [100 * p for p in found.row + found.column] == [22, 46, 32, 8, 56, 36]
    assert (found.value, found.unique) == (Fraction(256, 5), True)


@given(tables(st.integers(-1, 2), most=4))
def test_uniqueness_agrees_with_scipy_on_tables_full_of_ties(table):
    found = equilibrium(table)
    assert_nobody_can_gain(table, found)
    expected = has_one_optimal_row_mix(table, found.value)
    assert found.unique == (expected and has_one_optimal_row_mix(-np.array(table).T, -found.value))


@given(
    tables(st.builds(lambda a, b: 50 + 10 * a + Fraction(b, 10**15), st.integers(-1, 1), st.integers(-1, 1)))
)
def test_near_ties_are_not_ties(table):
    assert_nobody_can_gain(table, equilibrium(table))


def test_a_duplicate_deck_matters_only_if_it_is_played():
    assert not equilibrium([*DETERING, DETERING[0]]).unique
    assert equilibrium([*DETERING, [0, 0, 0], [0, 0, 0]]).unique


def test_forty_decks_from_numpy():
    table = np.random.default_rng(0).integers(20, 81, (40, 40))
    assert_nobody_can_gain(table.tolist(), equilibrium(table))


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ([], "empty"),
        ([[1, 2], [3]], "Row 2 has 1"),
        ([[1, float("nan")]], "Row 1, column 2"),
        ([["60", "40"]], "Row 1, column 1"),
        ([1, 2], "Row 1 of the table must be a list"),
        ([[0]] * 201, "at most 200"),
    ],
)
def test_bad_tables_name_their_cause(table, cause):
    with pytest.raises(InputError, match=cause):
        equilibrium(table)


def test_elimination_takes_the_articles_steps():
    system = LinearSystem(HER_EQUATIONS, unknowns=["y", "p1", "p2", "p3"])
    operations = [step.operation for step in system.eliminate()]
    assert operations[:4] == ["R2 ← R2 - R1", "R3 ← R3 - R1", "R2 ← 1/10 R2", "R1 ← R1 + 40 R2"]
    assert operations[-1] == "R3 ← R3 + 23/16 R4"
    assert [100 * value for value in system.solution().values()] == [4880, 22, 46, 32]


@given(tables(st.integers(-2, 2), most=4))
def test_elimination_agrees_with_sympy_and_replays(coefficients):
    rows = [[*row, sum(row)] for row in coefficients]  # solved by all ones, so never contradictory
    system = LinearSystem(rows, unknowns=[f"x{i}" for i in range(len(rows[0]) - 1)])
    steps = system.eliminate()
    assert sp.Matrix(system.replay(steps).rows) == sp.Matrix(rows).rref()[0]
    assert all(system.replay(steps[: i + 1]) == step.system for i, step in enumerate(steps))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: LinearSystem([[1, 1], [1, 2]], unknowns=["x"]).solution(), "contradict"),
        (lambda: LinearSystem([[1, 1, 1]], unknowns=["x", "y"]).solution(), "infinitely many"),
        (lambda: LinearSystem([[1, 1]], unknowns=["x"]).scale(1, by=0), "by 0"),
        (lambda: LinearSystem([[1, 1]], unknowns=["x"]).scale(0, by=2), "at least 1"),
        (lambda: LinearSystem([[1, 1]], unknowns=["x", "y"]), "needs 3 numbers"),
        (lambda: LinearSystem([[1, 1]], unknowns=[r"\href{x}"]), "letters"),
    ],
)
def test_bad_systems_name_their_cause(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


@given(tables(st.integers(-1, 2), most=5), st.booleans())
def test_ranges_agree_with_scipy(table, by_floats):
    found, floats = equilibrium(table), np.array(table, float)
    limits = {
        "A_ub": -floats.T,
        "b_ub": [-float(found.value)] * floats.shape[1],
        "A_eq": [[1] * len(table)],
        "b_eq": [1],
    }
    expected = [(linprog(unit, **limits).fun, -linprog(-unit, **limits).fun) for unit in np.eye(len(table))]
    with mock.patch.object(supports, "MOST_EXACT_TIES", 0 if by_floats else 40):
        assert np.array(found.ranges(), float) == pytest.approx(np.array(expected), abs=1e-6)
    assert equilibrium(-floats.T).ranges("column") == found.ranges()


@given(
    tables(
        st.builds(lambda a, b: a + Fraction(b, 10**12), st.integers(-2, 2), st.sampled_from([0, 0, 1])),
        most=7,
    )
)
def test_guessing_with_floats_gives_what_the_simplex_does(table):
    by_simplex = equilibrium(table)
    with mock.patch.object(supports, "SMALL_GAME", 0):
        by_guessing = equilibrium(table)
    assert_nobody_can_gain(table, by_guessing)
    assert by_guessing.unique == by_simplex.unique


def test_a_hundred_decks_of_raw_wins_over_games():
    rng = np.random.default_rng(0)
    games = rng.integers(20, 60, (100, 100))
    table = [
        list(map(Fraction, *rows))
        for rows in zip(rng.binomial(games, 0.5).tolist(), games.tolist(), strict=True)
    ]
    assert_nobody_can_gain(table, equilibrium(table))


def test_exact_work_is_bounded():
    with mock.patch.object(simplex, "MAX_WORK", 100), pytest.raises(InputError, match="would take minutes"):
        equilibrium(DETERING)
