from math import comb

from tcgmath.widgets.combos import combo_builder


def built(**settings):
    simulator = combo_builder()
    with simulator.changing():
        for name, value in settings.items():
            simulator.controls[name].value = value
    return simulator


def test_two_four_ofs_are_rarer_than_the_guess():
    assert built().caption.endswith("is 14.54%. The independence guess, 15.96%, is too high.")


def test_any_piece_with_several_needed_matches_a_direct_count():
    caption = built(needs_all=False, copies_A=10, needed_A=2, seen=9, deck_size=40).caption
    exact = 1 - (comb(26, 9) + 10 * comb(26, 8)) / comb(40, 9)
    guess = 1 - (comb(30, 9) + 10 * comb(30, 8)) * comb(36, 9) / comb(40, 9) ** 2
    assert caption.endswith(f"is {exact:.2%}. The independence guess, {guess:.2%}, is too low.")


def test_only_the_pieces_in_use_are_shown_and_counted():
    simulator = built(copies_A=30, copies_B=30)
    assert simulator.image.value and simulator.controls["copies_C"].layout.display == "none"
    simulator.controls["pieces"].value = 3
    assert simulator.controls["copies_C"].layout.display is None
    assert "take 64 cards" in simulator.caption and not simulator.image.value


def test_needing_more_copies_than_there_are_is_explained():
    assert "has only 1" in built(copies_B=1, needed_B=2).caption
