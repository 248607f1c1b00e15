"""`start`, the one command whose options differ between the games."""

from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from games.settings import MAX_PHASE_SECONDS, MIN_PHASE_SECONDS, Settings

from ..host.host import HONEST_PRESET
from . import actions
from .request import Desk

Seconds = Range[int, MIN_PHASE_SECONDS, MAX_PHASE_SECONDS]
Agents = Literal["on", "off", "always honest"]
_SHARED_OPTIONS = {
    "masked": "Everyone plays under an alias, and agents can hide among them",
    "agents": "Whether agents fill empty seats",
    "seats": "Fill the table with agents up to this size",
}


def _mafia(desk: Desk) -> app_commands.Command[Any, ..., None]:
    @app_commands.command()
    @app_commands.describe(day="Seconds in a day (150)", night="Seconds in a night (60)", **_SHARED_OPTIONS)
    async def start(
        interaction: discord.Interaction,
        day: Seconds | None = None,
        night: Seconds | None = None,
        masked: bool = False,
        agents: Agents = "on",
        seats: Range[int, 4, 20] | None = None,
    ) -> None:
        """Open a lobby in this channel"""
        settings = _settings(interaction, {"day": day, "night": night}, masked, agents, seats)
        await desk.answer(interaction, lambda request: actions.start(request, "mafia", settings))

    return start


def _pirate(desk: Desk) -> app_commands.Command[Any, ..., None]:
    @app_commands.command()
    @app_commands.describe(
        talk="Seconds of talk (240)",
        vote="Seconds to vote (30)",
        informer="An escaping pirate also needs a vote against one secret villager",
        **_SHARED_OPTIONS,
    )
    async def start(
        interaction: discord.Interaction,
        talk: Seconds | None = None,
        vote: Seconds | None = None,
        informer: bool = False,
        masked: bool = False,
        agents: Agents = "on",
        seats: Range[int, 4, 8] | None = None,
    ) -> None:
        """Open a lobby in this channel"""
        settings = _settings(interaction, {"talk": talk, "vote": vote}, masked, agents, seats, informer)
        await desk.answer(interaction, lambda request: actions.start(request, "pirate", settings))

    return start


def _settings(
    interaction: discord.Interaction,
    seconds: dict[str, int | None],
    masked: bool,
    agents: Agents,
    seats: int | None,
    informer: bool = False,
) -> Settings:
    return Settings(
        seconds={phase: length for phase, length in seconds.items() if length},
        masked=masked or not interaction.client.intents.message_content,  # then the channel cannot be read
        agents=agents != "off",
        agent_preset=HONEST_PRESET if agents == "always honest" else "player",
        seats=seats,
        informer=informer,
    )


START_COMMANDS = {"mafia": _mafia, "pirate": _pirate}
