from fractions import Fraction

from tcgmath.plots.canvas import to_png
from tcgmath.plots.own_deck import card_bars


def test_each_bar_has_its_cards_chance_and_names_stay_text():
    picture = card_bars({"$\\frac$": Fraction(1, 4), "x" * 200: Fraction(1, 10)})
    assert to_png(picture.figure)
    assert [bar.get_width() for bar in picture.ax.patches] == [0.25, 0.1]
    assert [label.get_text() for label in picture.ax.get_yticklabels()] == ["$\\frac$", "x" * 29 + "…"]
    assert [text.get_text() for text in picture.ax.texts] == ["25.00%", "10.00%"]
