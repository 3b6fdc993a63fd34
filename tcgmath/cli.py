"""The `tcgmath` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from . import lab
from .inputs import InputError


def _lab(options: argparse.Namespace, extra: list[str]) -> int:
    copied = lab.copy_course(options.folder)
    print(
        f"Copied {len(copied)} notebooks to {options.folder}. Files already there are untouched.", flush=True
    )
    return 0 if options.no_launch else lab.launch(options.folder, extra)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tcgmath", description="Probability and game theory through card games."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    command = commands.add_parser(
        "lab",
        help="copy the course to a folder and open it in JupyterLab",
        epilog="Other options, such as --port=9000, go to JupyterLab.",
        allow_abbrev=False,
    )
    command.add_argument("folder", type=Path, metavar="FOLDER", help="where your copy lives")
    command.add_argument("--no-launch", action="store_true", help="only copy")
    command.set_defaults(run=_lab)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    parser = _parser()
    options, extra = parser.parse_known_args(arguments)
    if extra and (options.command != "lab" or options.no_launch):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    try:
        return int(options.run(options, extra))
    except InputError as error:
        print(f"tcgmath: {error}", file=sys.stderr)
        return 2
