"""Decklists in structured files: MTGO's .dek, Cockatrice's .cod, CSV, and our own saved decks."""

import json
import re
from xml.etree import ElementTree

from ..decklist import SAVED_FORMAT, Decklist
from ..inputs import InputError, brief
from .entries import MAIN, Entry, Listing, read_copies
from .grids import Grid, NoTableError, key
from .magic_text import zone_of

COLUMNS = {
    "copies": "qty quantity count amount copies",
    "name": "name card cardname",
    "zone": "board section zone",
    "tags": "category categories tags",
    "commander": "commander",
    "sideboard": "sideboard sideboarded",
    "maybeboard": "maybeboard",
}


def _zone(word: str) -> str:
    return zone_of(word) or word.casefold() or MAIN


def _is_yes(text: str, where: str) -> bool:
    if text.casefold() not in ("", "false", "no", "0", "true", "yes", "1", "x"):
        raise InputError(f"{where}: {brief(text)} should be true or false.")
    return text.casefold() in ("true", "yes", "1", "x")


def read_xml(text: str) -> Listing:
    if re.search("(?i)<!(DOCTYPE|ENTITY)", text):
        raise InputError(
            "This is a web page, or XML that declares entities. No decklist needs them, so it is not read."
        )
    try:
        root = ElementTree.fromstring(re.sub(r"^<\?xml[^>]*>", "", text.lstrip()))
    except ElementTree.ParseError as error:
        raise InputError(f"This XML is damaged: {error}.") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    if root.tag == "Deck":
        listing = Listing("MTGO .dek")
        cards = [
            (
                card.get("Quantity"),
                card.get("Name"),
                "sideboard" if _is_yes(card.get("Sideboard", ""), "Sideboard") else MAIN,
            )
            for card in root.iter("Cards")
        ]
    elif root.tag == "cockatrice_deck":
        listing = Listing("Cockatrice")
        cards = [
            (card.get("number"), card.get("name"), _zone(zone.get("name", "")))
            for zone in root.iter("zone")
            for card in zone.iter("card")
        ]
    else:
        raise InputError(f"This XML is a {brief(root.tag)}, not an MTGO or Cockatrice deck.")
    for number, (copies, name, zone) in enumerate(cards, 1):
        if not name or not name.strip():
            raise InputError(f"Card {number} in the file has no name.")
        listing.entries.append(Entry(number, read_copies(copies, name), " ".join(name.split()), zone))
    return listing


def _column(heading: str) -> str | None:
    return next((role for role, names in COLUMNS.items() if key(heading) in names.split()), None)


def has_csv_header(text: str) -> bool:
    return any(
        {"copies", "name"} <= set(map(_column, re.split("[,;\t|]", line[:1000])))
        for line in text.split("\n")[:30]
    )


def read_grid(grid: Grid) -> Listing:
    top = next((i for i, row in enumerate(grid) if {"copies", "name"} <= set(map(_column, row.cells))), None)
    if top is None:
        raise NoTableError("A table of cards needs a Quantity column and a Name column.")
    header, listing, columns = grid[top], Listing("CSV"), dict[str, int]()
    for i, heading in enumerate(header.cells):
        if (role := _column(heading)) and columns.setdefault(role, i) != i and role in ("copies", "name"):
            raise InputError(
                f"The columns {header.at(columns[role])!r} and {heading!r} mean the same. Remove one."
            )
    for row in grid[top + 1 :]:
        cell, where = {role: row.at(columns.get(role, -1)) for role in COLUMNS}, f"Row {row.number}"
        if row.cells == header.cells:
            continue
        if (
            not cell["name"]
            or len(row.cells) == 1
            or any(key(text) in ("total", "sum", "grandtotal") for text in row.cells[:3])
        ):
            listing.leave_out(row.number, ", ".join(row.cells))
            continue
        if len(row.cells) > len(header.cells):
            raise InputError(f"{where} has more cells than the header. Put a name with a comma in quotes.")
        labels = [label.strip() for label in re.split("[,;]", cell["tags"]) if label.strip()]
        zones = [zone for zone in ("commander", "sideboard", "maybeboard") if _is_yes(cell[zone], where)]
        zones += [zone for zone in map(zone_of, labels) if zone] + [_zone(cell["zone"])]
        tags = [label for label in labels if zone_of(label) is None]
        listing.entries.append(
            Entry(row.number, read_copies(cell["copies"], where), cell["name"], zones[0], tags)
        )
    return listing


def read_saved(text: str) -> Decklist:
    def no_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(dict(pairs)) < len(pairs):
            raise InputError("This saved deck lists one name twice.")
        return dict(pairs)

    try:
        saved = json.loads(text, object_pairs_hook=no_repeats)
        if saved.get("tcgmath") != "deck":
            raise InputError("This JSON is not a deck that tcgmath saved. Export the list as text.")
        if saved["format"] > SAVED_FORMAT:
            raise InputError("This deck was saved by a newer tcgmath. Upgrade this one to open it.")
        return Decklist(
            saved["cards"],
            game=saved["game"],
            format=saved["source"],
            tags=saved["tags"],
            set_aside=saved["set_aside"],
            notes=saved["notes"],
        )
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(f"This saved deck is damaged ({type(error).__name__}: {error}).") from error
