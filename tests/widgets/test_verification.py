import pytest

from tcgmath import prize_odds, simulate
from tcgmath.widgets import verification


@pytest.fixture
def two_rows(monkeypatch):
    monkeypatch.setattr(verification, "table_cases", lambda: [(4, 8, False), (1, 0, True)])


def test_the_true_table_passes_and_the_naive_one_fails():
    simulator = verification.verify_prize_table()
    assert "each of 2,004 rows" in simulator.caption
    assert "million or rarer: 0. Impossible entries that were hit: 0 of" in simulator.caption
    simulator.controls["naive"].value = True
    # No hit in 2,000 games at 10% has a p-value of 2 * 0.9**2000, which is 10**-91.2.
    assert "in 0 of 2,000 games: a p-value below 1 in 10 to the power 91." in simulator.caption


def test_games_add_up_until_the_run_starts_again(two_rows):
    simulator = verification.verify_prize_table()
    progress, seen = simulator.children[0].children[-1], []
    progress.observe(lambda change: seen.append(change.new), "value")
    simulator.buttons["Add 10,000 games a row"].click()
    assert simulator.caption.startswith("12,000 games")
    assert seen == [0, 2]
    simulator.buttons["Start again"].click()
    assert simulator.caption.startswith("2,000 games")


def test_a_dealer_that_forgets_mulligans_hits_an_impossible_cell(two_rows, monkeypatch):
    def forgetful(copies, *, trials, seed, **_):
        return simulate.setups(copies, trials=trials, seed=seed)

    assert prize_odds(1, other_basics=0, is_basic=True)[1] == 0
    monkeypatch.setattr(verification, "setups", forgetful)
    caption = verification.verify_prize_table().caption
    assert "Impossible entries that were hit: 1 of 8" in caption
    assert "1 of 1 prized, for a Basic with 0 other Basics" in caption
    assert caption.endswith("impossible, if the table is right.")
