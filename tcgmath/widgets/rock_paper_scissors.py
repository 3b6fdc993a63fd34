"""Lesson 10's simulator: Rock-Paper-Scissors against an opponent that learns your habits."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from itertools import accumulate

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ..plots.canvas import GREY, PALE, PALETTE, axes
from ..simulate.dealing import generator
from .simulator import Simulator, choice

THROWS = ("Rock", "Paper", "Scissors")  # each beats the one before it
MEMORIES = {"your favourite throw": 0, "what follows each throw": 1, "what follows each pair": 2}
DEMONSTRATION, YOUR_GAME = "A demonstration", "Your game"
ROUNDS = 300


def _score(ours: int, theirs: int) -> int:
    return (0, 1, -1)[(ours - theirs) % 3]


class _Match:
    """The rounds so far. The opponent's next throw is always fixed before yours is known."""

    def __init__(self, memory: int, rng: np.random.Generator) -> None:
        self.memory, self._rng = memory, rng
        self.yours: list[int] = []
        self.theirs: list[int] = []
        self._followed: defaultdict[tuple[int, ...], Counter[int]] = defaultdict(Counter)
        self._choose()

    def _habit(self, memory: int) -> Counter[int]:
        """What you threw on the earlier occasions when your last few throws were the same as now."""
        if memory > len(self.yours):
            return Counter()
        return self._followed[tuple(self.yours[len(self.yours) - memory :])]

    def _choose(self) -> None:
        habit = self._habit(self.memory)
        gains = [sum(times * _score(reply, throw) for throw, times in habit.items()) for reply in range(3)]
        best = [reply for reply in range(3) if gains[reply] == max(gains)]
        self.next_throw = best[self._rng.integers(len(best))]

    def study(self, memory: int) -> None:
        self.memory = memory
        self._choose()

    def play(self, throw: int) -> None:
        self.theirs.append(self.next_throw)
        for memory in MEMORIES.values():  # all of them, so that the setting can change in mid-match
            self._habit(memory)[throw] += 1
        self.yours.append(throw)
        self._choose()

    @property
    def scores(self) -> list[int]:
        return list(map(_score, self.yours, self.theirs))


def outguess_me(*, seed: int | None = 1) -> Simulator:
    """Play against a program that predicts your next throw from your earlier ones."""
    rng = generator(seed)
    show = choice("Show", [DEMONSTRATION, YOUR_GAME])
    studies = choice("It studies", MEMORIES, 1)
    match = _Match(studies.value, rng)
    scripts = {
        "Rolls a die": rng.integers(3, size=ROUNDS).tolist(),
        "Throws Rock half the time": rng.choice(3, ROUNDS, p=[0.5, 0.25, 0.25]).tolist(),
        "Never repeats a throw": (rng.integers(1, 3, size=ROUNDS).cumsum() % 3).tolist(),
        "Rock, Paper, Scissors in turn": [n % 3 for n in range(ROUNDS)],
    }
    demonstrations: dict[int, dict[str, list[int]]] = defaultdict(dict)
    for memory in MEMORIES.values():
        for name, script in scripts.items():
            scripted = _Match(memory, rng)
            for throw in script:
                scripted.play(throw)
            demonstrations[memory][name] = scripted.scores

    def play(*throws: int) -> None:
        show.value = YOUR_GAME
        for throw in throws:
            match.play(throw)

    def start_again() -> None:
        nonlocal match
        match, show.value = _Match(studies.value, rng), YOUR_GAME

    def draw(figure: Figure, show: str, memory: int) -> str:
        is_yours = show == YOUR_GAME
        players = {"You": match.scores} if is_yours else demonstrations[memory]
        title = YOUR_GAME if is_yours else "Demonstration: four scripted players against the program"
        ax = axes(figure.add_subplot(), title=title, xlabel="Rounds played", ylabel="Wins minus losses")
        ax.axhline(0, color=GREY, linewidth=0.8)
        for (name, scores), colour, style in zip(
            players.items(), PALETTE, ("-", "--", "-.", ":"), strict=False
        ):
            marker = "o" if len(scores) <= 40 else ""
            ax.plot([0, *accumulate(scores)], color=colour, ls=style, marker=marker, markersize=4, label=name)
        ax.grid(axis="y", color=PALE)
        for axis in (ax.xaxis, ax.yaxis):
            axis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
        low, high = ax.get_ylim()
        ax.set(xlim=(0, max(20, ax.get_xlim()[1])), ylim=(min(low, -5), max(high, 5)))
        if is_yours:
            return _report(match)
        ax.legend(loc="best", frameon=False, fontsize=9)
        totals = "; ".join(f"{name}: {sum(scores):+}" for name, scores in players.items())
        return f"After {ROUNDS} rounds. {totals}.\nPress Rock, Paper or Scissors to play it yourself."

    studies.observe(lambda change: match.study(change["new"]), names="value")
    buttons: dict[str, Callable[[], object]] = {
        **{name: partial(play, throw) for throw, name in enumerate(THROWS)},
        "Let a die play 100": lambda: play(*rng.integers(3, size=100).tolist()),
        "Start again": start_again,
    }
    return Simulator("Outguess me", draw, {"show": show, "memory": studies}, buttons=buttons)


def _report(match: _Match) -> str:
    ready = "It has already chosen its next throw."
    if not (scores := match.scores):
        return f"No rounds yet. {ready}"
    result = ("a tie", "you win", "you lose")[scores[-1]]
    return (
        f"Your {THROWS[match.yours[-1]]} against its {THROWS[match.theirs[-1]]}: {result}. "
        f"Won {scores.count(1):,}, tied {scores.count(0):,}, lost {scores.count(-1):,}.\n{ready}"
    )
