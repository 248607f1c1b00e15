"""Agents: seats that talk and vote like players, knowing only what their seat may see."""

from collections.abc import Callable
from pathlib import Path

from games.seats import Seat

from ..catalog import WEIGHTS
from ..interface import DetectorError
from .dig import model
from .dig.agent import DigAgent
from .player import Player

PRESETS: dict[str, Callable[[str, int, model.Dig, Path], Seat]] = {"player": Player, "dig": DigAgent}


def make_agent(player: str, seed: int, preset: str = "player", weights: Path = WEIGHTS) -> Seat:
    """The same seed gives the same agent, so a restarted host rebuilds it from the game's log alone."""
    if preset not in PRESETS:
        raise DetectorError(f"unknown agent preset {preset!r}; the presets are {', '.join(PRESETS)}")
    return PRESETS[preset](player, seed, model.load(weights), weights)
