"""Options that several commands share."""

import argparse
import math
from collections.abc import Callable
from typing import get_args

from games.catalog import GAMES
from games.engine.settings import Skill, TableSettings

USUAL_SKILL = TableSettings().skill


def add_table(parser: argparse.ArgumentParser) -> None:
    """Each is `None` unless it is given."""
    sizes = ", ".join(f"{rules.usual_size} for {name.title()}" for name, rules in GAMES.items())
    named = ". ".join(f"{name.title()}: {', '.join(rules.setups)}" for name, rules in GAMES.items())
    parser.add_argument("--players", type=int, metavar="N", help=f"default: {sizes}")
    parser.add_argument(
        "--setup",
        type=str.lower,
        metavar="NAME",
        help=f'{named}. Mafia also takes roles, such as "2 mafiosi, 1-shot vigilante"',
    )
    parser.add_argument(
        "--skill", type=str.lower, choices=get_args(Skill), help=f"the agents'; default: {USUAL_SKILL}"
    )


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
