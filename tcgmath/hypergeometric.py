"""Chances of drawing without replacement, under the names that R gives them."""

from collections.abc import Sequence
from math import comb, prod

from .display import Probability
from .inputs import InputError, listed, whole

# Far past any deck, so that lotteries and audits fit too.
MAX_POPULATION = 10**9
MAX_DRAWN = 10_000


def dmvhyper(drawn: Sequence[int], in_deck: Sequence[int], hand_size: int) -> Probability:
    """The chance that a hand holds exactly `drawn[i]` of the `in_deck[i]` cards of each kind.

    >>> dmvhyper([1, 0, 2], [2, 1, 3], 3)
    3/10 = 30.00%
    """
    wanted = [whole(n, "The number drawn of a kind") for n in listed(drawn, "The cards drawn")]
    copies = [whole(n, "The number of cards of a kind") for n in listed(in_deck, "The cards in the deck")]
    hand_size = whole(hand_size, "The hand size", most=MAX_DRAWN)
    deck_size = whole(sum(copies), "The number of cards in all", most=MAX_POPULATION)
    if len(wanted) != len(copies):
        raise InputError(f"The hand lists {len(wanted)} kinds of card and the deck lists {len(copies)}.")
    if hand_size > deck_size:
        raise InputError(f"You can't draw {hand_size} cards from a deck of {deck_size}.")
    if sum(wanted) != hand_size:
        raise InputError(
            f"The cards drawn add up to {sum(wanted)}, but the hand has {hand_size}. "
            "List every kind of card, including the ones you don't care about."
        )
    return Probability(prod(map(comb, copies, wanted)), comb(deck_size, hand_size))


def dhyper(x: int, m: int, n: int, k: int) -> Probability:
    """The chance of exactly x targets, from m targets and n other cards, when k cards are drawn.

    >>> dhyper(0, 1, 59, 7)
    53/60 ≈ 88.33%
    """
    x = whole(x, "x, the number of targets drawn,", least=None)
    m = whole(m, "m, the number of targets in the deck,", most=MAX_POPULATION)
    n = whole(n, "n, the number of other cards,", most=MAX_POPULATION)
    k = whole(k, "k, the number of cards drawn,", most=MAX_DRAWN)
    if k > m + n:
        raise InputError(f"You can't draw {k} cards from a deck of {m + n} ({m} targets and {n} others).")
    return dmvhyper([x, k - x], [m, n], k) if 0 <= x <= k else Probability(0)
