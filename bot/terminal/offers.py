"""The games that the command line's options leave to choose from."""

from dataclasses import dataclass

from games.catalog import GAMES
from games.commands import Refused
from games.settings import Settings

from ..errors import UserError
from ..words import plain
from .styling import words

SETUPS = {"mafia": ("classic",), "pirate": ("basic", "informer")}


@dataclass(frozen=True)
class Offer:
    kind: str
    label: str
    pitch: str
    settings: Settings


def offers(kind: str | None, setup: str | None, players: int | None, seconds: int | None) -> list[Offer]:
    """Every game that fits the table's size. The first is the one that `kind` and `setup` ask for."""
    known = [(game, name) for game in GAMES for name in SETUPS[game]]
    of_kind = [(game, name) for game, name in known if kind in (None, game)]
    asked = [(game, name) for game, name in of_kind if setup in (None, name)]
    if not asked:
        names = plain.join(name for _, name in of_kind)
        raise UserError(plain("terminal.unknown_setup", setup=repr(setup), setups=names))
    sizes = GAMES[asked[0][0]].sizes
    if players is not None and players not in sizes:
        raise UserError(plain.refusal(Refused("table_size", least=sizes[0], most=sizes[-1], count=players)))
    return [
        _offer(game, name, players, seconds)
        for game, name in dict.fromkeys([asked[0], *known])
        if players is None or players in GAMES[game].sizes
    ]


def _offer(kind: str, setup: str, players: int | None, seconds: int | None) -> Offer:
    informer = setup == "informer"
    settings = Settings(
        agents=True,
        seats=players,
        seconds={GAMES[kind].talk_phase: seconds} if seconds else {},
        informer=informer,
    )
    game = words(f"game.{kind}")
    label = game if setup == SETUPS[kind][0] else words("terminal_menu.setup", game=game, setup=setup)
    pitch = words.lines(words(f"pitch.{kind}"), words("lobby.informer") if informer else None)
    return Offer(kind, label, pitch, settings)
