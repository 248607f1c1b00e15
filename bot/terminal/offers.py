"""The games that the command line's options leave to choose from."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from games.catalog import GAMES
from games.engine.commands import Refused
from games.engine.phrases import Phrase, phrase
from games.engine.settings import Settings, Skill


@dataclass(frozen=True)
class Offer:
    kind: str
    label: Phrase
    pitch: tuple[Phrase, ...]
    settings: Settings


class Wishes(NamedTuple):
    """What holds for every game of a sitting. None is the game's own default."""

    players: int | None = None
    seconds: int | None = None
    skill: Skill | None = None
    theme: str | None = None


def asked_for(kind: str | None, setup: str | None, wishes: Wishes) -> Offer:
    """Refuses a table that the rules would. Without `kind`, the setup tells the game."""
    naming_it = (name for name, rules in GAMES.items() if (setup or "").strip() in rules.setups)
    rules = GAMES[kind or next(naming_it, next(iter(GAMES)))]
    players, lengths = wishes.players, {rules.talk_phase: wishes.seconds} if wishes.seconds else {}
    theme = wishes.theme if rules.custom_setups else None  # a theme renames roles
    settings = rules.settings_type(agents=True, seats=players, seconds=lengths, theme=theme)
    settings = replace(settings, skill=wishes.skill or settings.skill).with_setup(setup or rules.setups[0])
    if players is not None:
        if players not in rules.sizes:
            raise Refused("table_size", least=rules.sizes[0], most=rules.sizes[-1], count=players)
        if players < settings.seats_needed:
            raise Refused("setup_needs", least=settings.seats_needed, count=players)
    game, pitch = phrase(f"game.{rules.name}"), phrase(f"pitch.{rules.name}")
    if not setup:
        return Offer(rules.name, game, (pitch,), settings)
    about = (phrase("terminal.about", setup=phrase(f"setup.{setup}")),) if setup in rules.setups else ()
    return Offer(rules.name, phrase("terminal_menu.setup", game=game, setup=setup), (pitch, *about), settings)


def on_the_menu(wishes: Wishes) -> list[Offer]:
    """Each game as it is usually played, and then its other named setups."""
    usual = [(kind, None) for kind in GAMES]
    others = [(kind, setup) for kind, rules in GAMES.items() for setup in rules.setups[1:]]
    offers = []
    for kind, setup in (*usual, *others):
        with suppress(Refused):  # not for a table of this size
            offers.append(asked_for(kind, setup, wishes))
    return offers
