"""The games, by name."""

from msgspec.structs import replace

from . import setups
from .commands import Refused
from .mafia import Mafia
from .pirate import Pirate
from .rules import Game
from .settings import Settings

GAMES: dict[str, type[Game]] = {"mafia": Mafia, "pirate": Pirate}


def with_setup(game: str, settings: Settings, setup: str | None) -> Settings:
    """`settings` with the setup that someone typed."""
    if setup is None:
        return settings
    if game == "mafia":
        return replace(settings, setup=setups.normalise(setup))
    if setup.strip().lower() not in ("basic", "informer"):
        raise Refused("pirate_setup", word=setup)
    return replace(settings, informer=setup.strip().lower() == "informer")
