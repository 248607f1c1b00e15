"""Agents: seats that talk and vote like players, knowing only what their seat may see."""

from pathlib import Path

from games.engine.settings import Skill
from games.seats import Seat

from ..catalog import WEIGHTS
from ..interface import DetectorError
from .agent import Agent
from .dig.agent import DigAgent
from .player import Player
from .skill import LEVELS

PRESETS: dict[str, type[Agent]] = {"player": Player, "dig": DigAgent}


def make_agent(
    player: str, seed: int, preset: str = "player", weights: Path = WEIGHTS, *, skill: Skill | None = None
) -> Seat:
    """The same seed gives the same agent, so a restarted host rebuilds it from the game's log alone.

    It plays at its table's level of skill, unless it is given one.
    """
    if preset not in PRESETS:
        raise DetectorError(f"unknown agent preset {preset!r}; the presets are {', '.join(PRESETS)}")
    if skill is not None and skill not in LEVELS:
        raise DetectorError(f"unknown skill {skill!r}; the levels are {', '.join(LEVELS)}")
    return PRESETS[preset](player, seed, weights, skill)
