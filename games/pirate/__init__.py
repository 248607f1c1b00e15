"""The Pirate game of Azaria, Richardson and Kraus (2015): one talk, one concealed vote."""

from .game import Pirate
from .settings import PirateSettings

__all__ = ["GAME", "Pirate", "PirateSettings"]

GAME = Pirate
