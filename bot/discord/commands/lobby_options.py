"""The options that every game's `start` command has."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from games.engine.settings import Settings

from ...host.seats.seating import HONEST_PRESET
from ...presentation import durations

Agents = Literal["on", "off", "always honest"]
DESCRIPTIONS = {
    "masked": "Everyone plays under an alias, and agents can hide among them",
    "agents": "Whether agents fill empty seats",
    "seats": "Fill the table with agents up to this size",
}


def chosen(
    setup: str | None,
    lengths: Mapping[str, str | None],
    masked: bool,
    agents: Agents,
    seats: int | None,
    defaults: Settings,
) -> Settings:
    """The server's `defaults`, with what the host typed."""
    return replace(
        defaults.with_setup(setup) if setup else defaults,
        seconds=defaults.seconds | {phase: durations.parse(text) for phase, text in lengths.items() if text},
        masked=masked,
        agents=agents != "off",
        agent_preset=HONEST_PRESET if agents == "always honest" else "player",
        seats=seats,
    )
