"""Simulated Pokémon set-ups, beside a loop and beside NumPy's shuffle of whole decks."""

import random
from math import sqrt

import numpy as np

from tcgmath import simulate

from .measuring import race, report

DECK = [0] * 4 + [1] * 8 + [2] * 48  # the target, the Basics, the rest
TRIALS = 200_000


def _ours() -> float:
    return simulate.setups(4, other_basics=8, trials=TRIALS, seed=1).prized.at_least(1).share


def _loop() -> float:
    rng, deck, hits = random.Random(1), list(DECK), 0
    for _ in range(TRIALS):
        rng.shuffle(deck)
        while 1 not in deck[:7]:
            rng.shuffle(deck)
        hits += 0 in deck[7:13]
    return hits / TRIALS


def _permuted() -> float:
    rng, waiting, hits = np.random.default_rng(1), TRIALS, 0
    while waiting:
        decks = rng.permuted(np.tile(np.array(DECK, np.int8), (waiting, 1)), axis=1)
        kept = decks[(decks[:, :7] == 1).any(axis=1)]
        hits, waiting = hits + int((kept[:, 7:13] == 0).any(axis=1).sum()), waiting - len(kept)
    return hits / TRIALS


def setups() -> None:
    def agree(a: float, b: float) -> bool:
        return abs(a - b) < 5 * sqrt(2 * a * (1 - a) / TRIALS)

    report("200,000 set-ups, random.shuffle", race(_ours, _loop, agree), 100)
    report("200,000 set-ups, NumPy's permuted", race(_ours, _permuted, agree), 5)
