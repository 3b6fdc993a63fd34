"""A player's own deck: its game, the cards set aside, and the questions that each game asks."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from operator import or_
from pathlib import Path
from typing import TYPE_CHECKING

from .deck import HAND_SIZE, Deck, names_in
from .display import Probability, Table
from .events import Event, as_event, at_positions, count
from .inputs import InputError, brief, flag, listed, whole

if TYPE_CHECKING:
    from .deck_reports import Report

BASIC = "basic"
GAMES = {"pokemon": "Pokémon", "magic": "Magic"}
USUAL_SIZES = {"pokemon": (60,), "magic": (40, 60, 80)}
HAND, PRIZES = range(HAND_SIZE), range(HAND_SIZE, HAND_SIZE + 6)
SAVED_FORMAT = 1


def read_game(game: object) -> str:
    name = game.casefold().replace("é", "e") if isinstance(game, str) else None
    if name is None or name not in GAMES:
        raise InputError(f'The game is "pokemon" or "magic", not {brief(game)}.')
    return name


def _names(names: str | Iterable[str]) -> list[str]:
    return [names] if isinstance(names, str) else listed(names, "The names")


class Decklist(Deck):
    """The main deck of a list. `set_aside` holds its sideboard, commander and the like."""

    def __init__(
        self,
        cards: Mapping[str, int],
        *,
        game: str,
        format: str = "typed",
        tags: Mapping[str, Iterable[str]] | None = None,
        set_aside: Mapping[str, Mapping[str, int]] | None = None,
        notes: Sequence[str] = (),
    ) -> None:
        self.game, self.format = read_game(game), str(format)
        super().__init__(cards, tags={BASIC: [], **(tags or {})} if self.game == "pokemon" else tags)
        self.set_aside = {zone: dict(Deck(aside).cards) for zone, aside in (set_aside or {}).items()}
        self._reading_notes = tuple(map(str, listed(notes, "notes", most=10_000)))
        self.notes = (*self._observations(), *self._reading_notes)

    def _observations(self) -> list[str]:
        """What to say about the deck as it now stands."""
        aside = {zone: sum(cards.values()) for zone, cards in self.set_aside.items()}
        notes = [f"Not in the main deck: {', '.join(f'{zone} ({n})' for zone, n in aside.items())}."] * bool(
            aside
        )
        usual = (
            (60 - aside["commander"], 100 - aside["commander"])
            if "commander" in aside
            else USUAL_SIZES[self.game]
        )
        if self.game == "magic" and not aside.get("commander") and len(self) == 100:
            notes.append(
                "The main deck has 100 cards. If one is the commander, put it under a Commander heading."
            )
        elif len(self) not in usual and not (
            self.game == "magic" and "commander" not in aside and len(self) in (98, 99)
        ):
            notes.append(
                f"The main deck has {len(self)} cards, where {' or '.join(map(str, usual))} is usual. Check the list."
            )
        if self.game == "pokemon":
            basics = ", ".join(f"{self.cards[name]} {name}" for name in self.tags[BASIC])
            notes.append(f"Counted as Basic: {basics or 'nothing'} ({self.copies(BASIC)} in all).")
        return notes

    def tagged(
        self, tag: str, *, add: str | Iterable[str] = (), remove: str | Iterable[str] = ()
    ) -> "Decklist":
        """The deck with cards added to a tag, or taken out. `tagged("basic", add=...)` corrects the Basics."""
        added, removed = names_in(self, _names(add)), names_in(self, _names(remove))
        if added & removed:
            raise InputError(f"{min(added & removed)!r} can't be both added and removed.")
        if not isinstance(tag, str) or not tag.strip():
            raise InputError(f"A tag needs a name, not {brief(tag)}.")
        tags = {**self.tags, tag: (set(self.tags.get(tag, ())) | added) - removed}
        changed = added | removed if tag == BASIC else set()
        notes = [
            note for note in self._reading_notes if not any(note.startswith(f"{name} ") for name in changed)
        ]
        return Decklist(
            self.cards, game=self.game, format=self.format, tags=tags, set_aside=self.set_aside, notes=notes
        )

    def _legal_hand(self, question: str) -> Event:
        if self.game != "pokemon":
            raise InputError(f"{question} is a question about a Pokémon deck, and this is a Magic deck.")
        if not self.copies(BASIC):
            raise InputError("No card is counted as Basic, so no hand is legal. Say which cards are Basic.")
        return count(BASIC, among=HAND) >= 1

    def any_prized(self, names: str | Iterable[str]) -> Probability:
        """The chance that at least one of these cards or tags has every copy prized, given a legal hand."""
        legal = self._legal_hand("any_prized")
        if not (lines := _names(names)) or not all(map(self.copies, lines)):
            raise InputError("Name at least one card or tag, each with at least one copy.")
        return self.probability(
            reduce(or_, (count(n, among=PRIZES) >= self.copies(n) for n in lines)), given=legal
        )

    def lone_starter(self, name: str) -> Probability:
        """The chance that this card, in one copy or more, is the only Basic in the kept hand."""
        legal, starters = self._legal_hand("lone_starter"), names_in(self, [name])
        if not starters <= set(self.tags[BASIC]):
            raise InputError(f"{name!r} is not counted as Basic.")
        others = [basic for basic in self.tags[BASIC] if basic not in starters]
        return self.probability(count(*others, among=HAND) == 0 if others else legal, given=legal)

    def by_turn(self, event: Event, turn: int, *, on_the_play: bool | None = None) -> Probability:
        """The chance that the opening hand and your draws up to this turn meet the event.

        Pokémon: the hand is legal, the prizes are set aside, and you draw every turn.
        Magic: you keep the first hand, and draw no card on turn one unless `on_the_play=False`.
        """
        event, turn = as_event(event, "The question"), whole(turn, "The turn", least=1, most=len(self))
        if self.game == "magic":
            return self.probability(
                event, cards=HAND_SIZE + turn - (on_the_play is None or flag(on_the_play, "on_the_play"))
            )
        if on_the_play is not None:
            raise InputError("on_the_play has no effect in Pokémon, where both players draw on turn one.")
        if PRIZES.stop + turn > len(self):
            raise InputError(f"A deck of {len(self)} cards runs out before turn {turn}.")
        seen = (*HAND, *range(PRIZES.stop, PRIZES.stop + turn))
        return self.probability(at_positions(event, seen), given=self._legal_hand("by_turn"))

    def report(self) -> "Report":
        """The odds of every card and tag."""
        from .deck_reports import Report

        return Report(self)

    def compare(self, other: "Decklist") -> Table:
        """This deck's odds beside another's, wherever they differ."""
        from .deck_reports import compare

        return compare(self, other)

    def to_json(self) -> str:
        """The deck with its corrections and tags, as text that `parse_deck` reads back."""
        saved = {"tcgmath": "deck", "format": SAVED_FORMAT, "game": self.game, "source": self.format}
        contents = {"cards": dict(self.cards), "tags": dict(self.tags), "set_aside": self.set_aside}
        return json.dumps({**saved, **contents, "notes": self._reading_notes}, indent=1) + "\n"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write `to_json()` to a new file, for `read_deck` to reopen."""
        from .files import write_new

        write_new({Path(path).expanduser(): self.to_json().encode()})
