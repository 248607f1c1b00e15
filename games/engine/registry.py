"""Finds a game by the name that records give it: each is a package beside this one, and has a `GAME`."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import Game


@cache
def rules_of(name: str) -> "type[Game]":
    rules: type[Game] = import_module(f"...{name}", __name__).GAME
    return rules
