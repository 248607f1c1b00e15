"""The games, by name."""

from .mafia import Mafia
from .pirate import Pirate
from .rules import Game

GAMES: dict[str, type[Game]] = {"mafia": Mafia, "pirate": Pirate}
