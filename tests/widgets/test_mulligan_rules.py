from math import comb

from tcgmath.widgets.mulligan_rules import london_against_vancouver


def lines_for(**settings):
    simulator = london_against_vancouver()
    with simulator.changing():
        for name, value in settings.items():
            simulator.controls[name].value = value
    return simulator.caption.splitlines()[1:]


def test_the_caption_matches_a_direct_calculation():
    miss_7, miss_6 = (comb(56, n) / comb(60, n) for n in (7, 6))
    mean = f"with a mean hand size of {7 - miss_7**2:.2f}."
    assert lines_for(goal="One four-of", down_to=6, free=1) == [
        f"London: found {1 - miss_7**3:.2%} of the time, {mean}",
        f"Vancouver: found {1 - miss_7**2 * miss_6:.2%} of the time, {mean}",
    ]


def test_ignoring_bottoming_changes_only_london():
    london, vancouver = lines_for(goal="Five-card combo")
    ignoring = lines_for(goal="Five-card combo", ignore_bottoming=True)
    assert ignoring[0] != london and ignoring[1] == vancouver
