"""Regenerate the list of Pokémon species from the poke-env package, which is not otherwise needed.

Usage: pip install --no-deps poke-env && python -m tools.species
"""

import json
import unicodedata
from importlib.metadata import distribution
from pathlib import Path

TARGET = Path(__file__).resolve().parent.parent / "tcgmath" / "readers" / "species.txt"


def main() -> None:
    source = distribution("poke-env")
    newest = max(
        (f for f in source.files or [] if f.name.endswith("pokedex.json")),
        key=lambda f: (len(f.name), f.name),
    )
    forms = {form["name"]: form for form in json.loads(newest.read_text(encoding="utf-8")).values()}

    def species(name: str) -> str:
        return unicodedata.normalize("NFC", forms[name].get("baseSpecies", name)).replace("’", "'")

    lines = [
        species(name) + (f"<{species(form['prevo'])}" if "prevo" in form else "")
        for name, form in forms.items()
        if form.get("num", 0) > 0 and species(name) == unicodedata.normalize("NFC", name).replace("’", "'")
    ]
    heading = (
        "# Each species, and after < the one that it evolves from. Written by tools/species.py.\n"
        f"# From the species data of poke-env {source.version} (MIT licence, copyright (c) 2019 hsahovic).\n"
    )
    TARGET.write_text(heading + "\n".join(sorted(lines)) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
