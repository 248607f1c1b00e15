"""Options that several commands share."""

import argparse
import math
from collections.abc import Callable

from games.catalog import GAMES

_NAMED = ". ".join(f"{name.title()}: {', '.join(rules.setups)}" for name, rules in GAMES.items())
SETUP_HELP = f'{_NAMED}. Mafia also takes roles, such as "2 mafiosi, 1-shot vigilante"'


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print only JSON")


def add_replace(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--replace", action="store_true", help="write over files that differ")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                f"expected a whole number from {least} to {most:,}, not {text!r}"
            )
        return int(text)

    return parse


def seconds(text: str) -> float:
    if not 0 <= float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"expected seconds from the start, not {text!r}")
    return float(text)
