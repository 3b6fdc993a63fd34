"""The picture of a linear program."""

from itertools import product

from tcgmath.plots.real_metagames import feasible_region


def test_the_shaded_points_are_those_that_obey_every_constraint():
    table = [[70, 30, 35], [40, 60, 55]]
    picture = feasible_region(table)
    (region,) = picture.ax.collections[0].get_paths()
    for p, v in product([0.05, 0.3, 0.45, 0.9], [30.1, 40.1, 45.9, 46.1, 48.9, 49.1]):
        obeys = all(v <= p * a + (1 - p) * b for a, b in zip(*table, strict=True))
        assert region.contains_point((p, v)) == obeys
    assert "Best: 49, at 3/10" in repr(picture)
