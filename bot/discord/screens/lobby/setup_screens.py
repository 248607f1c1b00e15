"""A server's saved setups, and how balanced a setup seems."""

from collections.abc import Mapping

from games.catalog import GAMES
from games.engine.phrases import phrase
from games.engine.settings import Settings

from ....presentation import role_names
from ....presentation.words import BLANK, Markup, Words
from ....store.saved_setups import MAX_SETUPS
from ....workers.balance import Balance, Tally
from ..screen import BRAND_COLOUR, Screen
from .lobby_screens import rules_in_force

FEWEST_GAMES = 10  # below which a rate would only mislead
LONGEST_SHOWN = 80  # characters of each setup in the list


def listing(words: Words, kind: str, saved: Mapping[str, Settings], note: Markup | None = None) -> Screen:
    lines = []
    for name, settings in saved.items():
        roles = role_names.setup_as_shown(settings.setup_name, words, GAMES[kind])
        short = roles if len(roles) <= LONGEST_SHOWN else f"{roles[:LONGEST_SHOWN]}…"
        lines.append(words("setups.entry", name=name, setup=short))
    text = words.lines(
        *([note, BLANK] if note else []),
        *(lines or [words("setups.none")]),
        BLANK,
        words("setups.how", kind=kind),
    )
    return Screen(text, words.unstyled("setups.title", count=len(saved), most=MAX_SETUPS), BRAND_COLOUR)


def balance(words: Words, kind: str, found: Balance) -> Screen:
    text = words.lines(
        rules_in_force(kind, found.settings, words),
        BLANK,
        _tally(words, "balance.agents", found.agents),
        BLANK,
        _tally(words, "balance.random", found.random),
    )
    plain = words.unstyled
    return Screen(text, plain("balance.title", count=found.players), BRAND_COLOUR, plain("balance.footer"))


def _tally(words: Words, heading: str, tally: Tally) -> Markup:
    lines = [words(heading, count=tally.games)]
    if tally.games < FEWEST_GAMES:
        return words.lines(*lines, words("balance.too_few"))
    for winner, share in tally.shares.items():
        rate, low, high = map(words.percent, share)
        lines.append(words("balance.share", ending=phrase(f"end.{winner}"), rate=rate, low=low, high=high))
    return words.lines(*lines)
