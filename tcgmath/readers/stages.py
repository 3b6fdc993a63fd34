"""Decide whether a Pokémon card is Basic from its species and the form of its name, so that new sets work."""

import re
import unicodedata
from functools import cache
from importlib.resources import files
from typing import NamedTuple

# In the card game a Baby is a Basic, and so is what it grows into.
BABIES = (
    "Pichu Cleffa Igglybuff Tyrogue Smoochum Elekid Magby Azurill Wynaut Budew Chingling Bonsly MimeJr "
    "Happiny Munchlax Mantyke"
)
FROM_FOSSILS = (
    "Omanyte Kabuto Aerodactyl Lileep Anorith Cranidos Shieldon Tirtouga Archen Tyrunt Amaura "
    "Dracozolt Arctozolt Dracovish Arctovish"
)
EVOLVES_ONLY_AS_A_CARD = {"Melmetal": "Meltan"}
NEVER_BASIC = re.compile(r"(?i:\b(VMAX|VSTAR|V-UNION|BREAK|LEGEND|LV\.? ?X)\b)|^(M|Primal) |^Mega .*-EX")
# Bloodmoon Ursaluna and Mega Floette are forms that evolve from nothing.
ALWAYS_BASIC = re.compile(
    r"-EX\b| (V|G|GL|C|FB|E4|4)$|^(?i:Radiant|Shining|Bloodmoon|Mega Floette) | & |[☆★◇]| Star$"
)
TRAINER_WORDS = re.compile(
    r"(?i)\b(Spirit Link|Doll|Fossil|Old Amber|Rotom (Phone|Dex|Bike)|Drone|Ange|Energy)\b"
)


class Stage(NamedTuple):
    is_basic: bool
    doubt: str = ""


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name.casefold().replace("'", ""))
    return re.findall("[a-z0-9]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _key(name: str) -> str:
    return "".join(_words(name))


@cache
def _parents() -> dict[str, str]:
    lines = files(__package__).joinpath("species.txt").read_text(encoding="utf-8").splitlines()
    pairs = [line.split("<") for line in lines if not line.startswith("#")]
    pairs += [["Nidoran"], *map(list, EVOLVES_ONLY_AS_A_CARD.items())]
    return {_key(pair[0]): _key("".join(pair[1:])) for pair in pairs}


def species_of(name: str) -> str | None:
    """The species that a card's name mentions, if any."""
    words = _words(name)
    runs = ("".join(words[i : i + n]) for n in (2, 1) for i in range(len(words)))  # Mr. Mime, Iron Hands
    return next((run for run in runs if run in _parents()), None)


def is_pokemon(name: str) -> bool:
    """Whether a name that comes under no heading is a Pokémon's."""
    return species_of(name) is not None and not TRAINER_WORDS.search(name)


def ancestors(name: str) -> set[str]:
    """The species that this card's species evolves from, however many steps back."""
    found, species = set(), species_of(name)
    while species := _parents().get(species or ""):
        found.add(species)
    return found


def stage(name: str) -> Stage:
    """Whether the Pokémon with this name is Basic.

    >>> [stage(name).is_basic for name in ("Charizard-EX", "Charizard ex", "Pikachu", "Omanyte")]
    [True, False, True, False]
    """
    if NEVER_BASIC.search(name):
        return Stage(False)
    if ALWAYS_BASIC.search(name):
        return Stage(True)
    if (species := species_of(name)) is None:
        return Stage(False, "is not a species that we know")
    if species in FROM_FOSSILS.casefold().split():
        return Stage(False)
    if species == "shedinja":
        return Stage(False, "is a Basic in one printing, VIV 66, and an evolution in the others")
    return Stage(_parents()[species] in ["", *BABIES.casefold().split()])
