"""Mafia. By default as Ibraheem, Zhou and DeNero (2022) ran it: two roles, secret nights, public days."""

from .game import Mafia
from .settings import MafiaSettings

__all__ = ["GAME", "Mafia", "MafiaSettings"]

GAME = Mafia
