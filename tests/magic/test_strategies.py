from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from tcgmath import Deck, InputError, count, mulligan_odds, simulate
from tcgmath.magic import Goal, Strategy, power_monolith, strategy_odds
from tests.strategies import decks, events

LANDS = Deck({"Land": 25, "Spell": 35})


def karstens_rule(hand):
    fewest, most = {7: (2, 5), 6: (2, 4), 5: (1, 4), 4: (0, 4)}[hand.size]
    return fewest <= hand.count("Land") <= most


KARSTEN = Strategy(keep=karstens_rule, down_to=4)


def in_per_cent(chances, digits=2):
    return [round(100 * float(chance), digits) for chance in chances]


def assert_plausible(estimate, chance):
    assert stats.binomtest(estimate.hits, estimate.trials, float(chance)).pvalue > 1e-5


def test_frank_karstens_2017_land_table():
    odds = strategy_odds(LANDS, KARSTEN, rule="vancouver")
    on_time = [
        odds.chance(Goal(count("Land") >= t, turn=t, on_the_play=p))
        for p in (True, False)
        for t in (2, 3, 4, 5)
    ]
    assert in_per_cent(on_time, 1) == [99.7, 90.4, 74.7, 56.7, 99.8, 94.6, 83.5, 68.2]
    assert round(float(odds.kept_size.mean), 3) == 6.825


@given(st.data(), decks(), st.sampled_from(["london", "paris"]), st.integers(1, 4), st.integers(0, 1))
def test_an_event_as_the_keep_rule_agrees_with_mulligan_odds(data, deck, rule, down_to, free):
    keep, options = data.draw(events(deck))[0], {"rule": rule, "free_mulligans": free, "hand_size": 4}
    ours = strategy_odds(deck, Strategy(keep=keep, down_to=down_to), **options)
    theirs = mulligan_odds(deck, keep=keep, down_to=down_to, **options)
    assert (ours.chance(keep), ours.kept_size) == (theirs.success, theirs.kept_size)


def test_the_turn_one_ancestral_in_one_hand():
    one_hand = [
        strategy_odds(
            power_monolith.DECK, Strategy(keep=power_monolith.ancestral, down_to=n), rule="paris", hand_size=n
        )
        for n in (3, 4, 5)
    ]
    expected = [Fraction(1029, 34220), Fraction(5029, 97527), Fraction(136035, 1820504)]
    assert [odds.chance(power_monolith.ancestral) for odds in one_hand] == expected


def test_the_charts_match_an_independent_calculation():
    # Its Balance left a Tutor cast for mana in hand, so only charts that this can't touch match to the digit.
    charts = {title: in_per_cent(chart.exact.values()) for title, chart in power_monolith.charts().items()}
    assert len(charts) == 9
    assert charts["London, Ancestral only: hand size"] == [12.32, 10.81, 9.47, 8.31, 59.09]
    assert charts["Vancouver, Ancestral only: hand size"] == [12.32, 8.66, 5.90, 3.77, 69.34]
    assert charts["London, aggressive, no Tutor: kept hand"] == [13.93, 7.57, 50.58, 38.49, 4.92, 37.86, 0.79]
    assert charts["London, aggressive: kept hand"] == pytest.approx(
        [18.13, 9.09, 53.68, 41.59, 5.67, 34.33, 0.72], abs=0.22
    )


@pytest.mark.parametrize("rule", ["london", "vancouver"])
def test_simulation_confirms_the_aggressive_strategy(rule):
    arguments = power_monolith.DECK, power_monolith.AGGRESSIVE
    exact = strategy_odds(*arguments, rule=rule)
    found = simulate.strategy(
        *arguments, rule=rule, questions=power_monolith.CATEGORIES, trials=40_000, seed=1
    )
    for name, question in power_monolith.CATEGORIES.items():
        assert_plausible(found.chances[name], exact.chance(question))
    for size, chance in exact.kept_size.items():
        assert_plausible(found.kept_size[size], chance)


@pytest.mark.parametrize(("rule", "scry"), [("london", None), ("vancouver", "Land"), ("paris", None)])
def test_simulation_confirms_later_draws(rule, scry):
    goal, fussy = Goal(count("Land") >= 4, turn=3), Strategy(keep=count("Land") == 3, down_to=5)
    found = simulate.strategy(
        LANDS, fussy, rule=rule, questions={"g": goal}, scry_keeps=scry, trials=60_000, seed=1
    )
    assert_plausible(found.chances["g"], strategy_odds(LANDS, fussy, rule=rule).chance(goal))


def test_ties_follow_each_decks_own_order():
    never = Strategy(keep=lambda hand: False, down_to=1)
    kept = [
        strategy_odds(Deck(dict.fromkeys(order, 1)), never, rule="london", hand_size=2).chance(
            count("A") == 1
        )
        for order in ("AB", "BA")
    ]
    assert kept == [1, 0]


@pytest.mark.parametrize(
    ("deck", "keep", "cause"),
    [
        (Deck({str(i): 1 for i in range(60)}), count("1") > 0, "386,206,920 classes.*tcgmath.simulate"),
        (LANDS, lambda hand: hand.count("Land"), "True or False"),
        (LANDS, lambda hand: hand.can_cast("Spell"), "MagicDeck"),
        (LANDS, lambda hand: hand.count("Lands") > 1, "Did you mean 'Land'"),
        (power_monolith.DECK, lambda hand: 2 <= hand.count("land") <= 4, "Write & for 'and'"),
    ],
)
def test_bad_input_names_its_cause(deck, keep, cause):
    with pytest.raises(InputError, match=cause):
        strategy_odds(deck, Strategy(keep=keep, down_to=5), rule="london")
