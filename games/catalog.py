"""The games, by name."""

from collections.abc import Iterator
from functools import lru_cache

from .engine.commands import Refused
from .engine.game import Game
from .engine.roles import RoleSpec
from .mafia import Mafia
from .pirate import Pirate

GAMES: dict[str, type[Game]] = {game.name: game for game in (Mafia, Pirate)}


@lru_cache(maxsize=1024)
def role_named(name: str) -> RoleSpec:
    """The role of any game that `name` stands for, or `Refused`. An id goes before another name."""
    for role in all_roles():
        if role.id == name:
            return role
    refusals = []
    for game in GAMES.values():
        try:
            return game.role(name)
        except Refused as refused:
            refusals.append(refused)
    raise refusals[0]


def all_roles() -> Iterator[RoleSpec]:
    for game in GAMES.values():
        yield from game.all_roles.values()
