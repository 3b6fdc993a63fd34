"""The nine Power Monolith charts, beside plain enumeration: every class of hand, every choice to bottom."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb
from typing import Any

from tcgmath.magic import MagicDeck, power_monolith
from tcgmath.magic.mana import find_line

from .measuring import race, report

Hand = tuple[str, ...]


def _classes(copies: list[tuple[str, int]], size: int) -> Iterator[tuple[Hand, int]]:
    if size == 0:
        yield (), 1
    elif copies:
        name, n = copies[0]
        for held in range(min(n, size) + 1):
            for rest, ways in _classes(copies[1:], size - held):
                yield (name,) * held + rest, comb(n, held) * ways


def _judge(deck: MagicDeck) -> Callable[[Hand], dict[str, bool]]:
    """The package's own search, remembered for each set of useful cards, as any careful person would."""

    @cache
    def search(useful: Hand, spell: str, leaving: int) -> bool:
        library = tuple(deck.rules[name] for name in (Counter(deck.cards) - Counter(useful)).elements())
        return (
            find_line(tuple(deck.rules[name] for name in useful), library, deck.rules[spell], leaving)
            is not None
        )

    def casts(hand: Hand, spell: str, leaving: int | None = None) -> bool:
        if spell not in hand and "Demonic Tutor" not in hand:
            return False
        useful = tuple(name for name in hand if name == spell or deck.rules[name].is_playable)
        spare = len(useful) if leaving is None else leaving - len(hand) + len(useful)
        return spare >= 0 and search(useful, spell, spare)

    @cache
    def judge(hand: Hand) -> dict[str, bool]:
        sources = sum(name in deck.tags["source"] for name in hand)
        pieces = (len(set(hand) & set(power_monolith.PIECES)) + casts(hand, "Demonic Tutor")) * (sources >= 2)
        ancestral, balance = casts(hand, "Ancestral Recall"), casts(hand, "Balance", 1)
        draw = ancestral or casts(hand, "Wheel of Fortune") or casts(hand, "Timetwister")
        found = [
            pieces >= 2,
            pieces >= 3,
            draw,
            ancestral,
            balance,
            not (draw or balance or pieces >= 3),
            not sources,
        ]
        return dict(zip(power_monolith.CATEGORIES, found, strict=True))

    return judge


def _study(deck: MagicDeck, judge: Callable[[Hand], dict[str, bool]], title: str) -> dict[Any, Fraction]:
    def keeps(hand: Hand) -> bool:
        return not judge(hand)["Other"] if "aggressive" in title else judge(hand)["Ancestral"]

    @cache
    def score(hand: Hand) -> tuple[bool, ...]:
        c = judge(hand)
        return (
            keeps(hand),
            c["Ancestral"],
            c["Draw spell"],
            c["3-combo"],
            c["Balance"],
            not c["No mana"],
            c["2-combo"],
        )

    chances: dict[Any, Fraction] = dict.fromkeys([*range(3, 8), *power_monolith.CATEGORIES], Fraction(0))
    looking = Fraction(1)
    for size in range(7, 2, -1):
        drawn, kept_ways = 7 if title.startswith("London") else size, Counter[Any]()
        for hand, ways in _classes(list(deck.cards.items()), drawn):
            kept = max(combinations(hand, size), key=score)
            if size == 3 or keeps(kept):
                for label in [size, *(name for name, holds in judge(kept).items() if holds)]:
                    kept_ways[label] += ways
        for label, ways in kept_ways.items():
            chances[label] += looking * Fraction(ways, comb(60, drawn))
        looking -= chances[size]
    return chances


def _plain() -> dict[str, dict[Any, Fraction]]:
    decks = {False: power_monolith.DECK, True: power_monolith.DECK.swap("Demonic Tutor", "Blank")}
    judges = {key: _judge(deck) for key, deck in decks.items()}
    return {t: _study(decks["no Tutor" in t], judges["no Tutor" in t], t) for t in power_monolith.PRINTED}


def charts() -> None:
    def agree(ours: Any, theirs: Any) -> bool:
        return all(
            p == theirs[title.split(":")[0]][bar]
            for title, chart in ours.items()
            for bar, p in chart.exact.items()
        )

    report("Nine Power Monolith charts, enumeration", race(power_monolith.charts, _plain, agree), 50)
