"""The games that the command line's options leave to choose from."""

from contextlib import suppress
from dataclasses import dataclass

from games.catalog import GAMES, with_setup
from games.engine.commands import Refused
from games.engine.settings import Settings
from games.mafia import setups

from ..presentation.words import CATALOGUE
from .styling import words

PIRATE_SETUPS = ("basic", "informer")
MENU = (
    *((kind, None) for kind in GAMES),
    *(("mafia", name) for name in setups.NAMES if name != setups.CLASSIC),
    ("pirate", "informer"),
)


@dataclass(frozen=True)
class Offer:
    kind: str
    label: str
    pitch: str
    settings: Settings


def asked_for(kind: str | None, setup: str | None, players: int | None, seconds: int | None) -> Offer:
    """Refuses a table that the rules would. Without `kind`, the setup tells the game."""
    kind = kind or ("pirate" if (setup or "").strip() in PIRATE_SETUPS else "mafia")
    rules = GAMES[kind]
    lengths = {rules.talk_phase: seconds} if seconds else {}
    settings = with_setup(kind, Settings(agents=True, seats=players, seconds=lengths), setup)
    if players is not None:
        if players not in rules.sizes:
            raise Refused("table_size", least=rules.sizes[0], most=rules.sizes[-1], count=players)
        setups.lineup(settings.setup, players)
    game = words(f"game.{kind}")
    about = next((key for key in (f"setup.{setup}", f"setting.{setup}") if key in CATALOGUE), None)
    return Offer(
        kind,
        words("terminal_menu.setup", game=game, setup=setup) if setup else game,
        words.lines(words(f"pitch.{kind}"), words("terminal.about", setup=words(about)) if about else None),
        settings,
    )


def on_the_menu(players: int | None, seconds: int | None) -> list[Offer]:
    offers = []
    for kind, setup in MENU:
        with suppress(Refused):  # not for a table of this size
            offers.append(asked_for(kind, setup, players, seconds))
    return offers
