import re

from tcgmath.widgets.rock_paper_scissors import THROWS, outguess_me


def played(throws):
    game = outguess_me()
    with game.changing():
        for throw in throws:
            game.buttons[throw].click()
    return game


def test_its_throw_does_not_depend_on_the_one_you_are_making():
    captions = [played(["Rock", "Paper", "Paper", last]).caption for last in THROWS]
    assert len({re.search(r"its (\w+):", caption)[1] for caption in captions}) == 1


def test_it_learns_a_cycle_and_forgets_when_you_start_again():
    game = played(THROWS * 10)
    assert "Your Scissors against its Rock: you lose." in game.caption
    assert int(re.search(r"lost (\d+)", game.caption)[1]) >= 26  # four rounds show it the whole cycle
    game.buttons["Start again"].click()
    assert game.caption.startswith("No rounds yet.")


def test_the_demonstration_punishes_habits_but_not_the_die():
    die, rock, no_repeats, cycle = map(int, re.findall(r": ([+-]\d+)", outguess_me().caption))
    # Best responses gain 0, 1/4, 1/2 and 1 a round, and 45 is about three standard errors of 300 rounds.
    for total, expected in [(die, 0), (rock, -75), (no_repeats, -150), (cycle, -300)]:
        assert abs(total - expected) < 45
