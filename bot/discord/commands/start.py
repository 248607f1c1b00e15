"""`start`, the one command whose options differ between the games."""

from functools import partial
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Range
from msgspec.structs import replace

from games.catalog import with_setup
from games.engine.settings import Settings
from games.mafia import setups

from ...host.seating import HONEST_PRESET
from ...presentation import durations
from ...presentation.words import plain
from .. import actions
from ..components.controls import Length
from ..request import CommandContext

Agents = Literal["on", "off", "always honest"]
# Discord sometimes submits the label of a suggestion in place of its value.
_SETUP_LABELS = {str(plain(f"setup.{name}")): name for name in setups.NAMES}
_SHARED_OPTIONS = {
    "masked": "Everyone plays under an alias, and agents can hide among them",
    "agents": "Whether agents fill empty seats",
    "seats": "Fill the table with agents up to this size",
}


def _mafia(context: CommandContext) -> app_commands.Command[Any, ..., None]:
    @app_commands.command()
    @app_commands.describe(
        day="The length of a day, such as 150s, 5m or 8h",
        night="The length of a night",
        setup="A name, or a list of roles",
        **_SHARED_OPTIONS,
    )
    @app_commands.autocomplete(setup=_setups)
    async def start(
        interaction: discord.Interaction,
        setup: Range[str, 1, setups.MAX_CUSTOM_CHARACTERS] | None = None,
        day: Length | None = None,
        night: Length | None = None,
        masked: bool = False,
        agents: Agents = "on",
        seats: Range[int, 4, 20] | None = None,
    ) -> None:
        """Open a lobby in this channel"""
        choose = partial(_chosen, "mafia", setup, {"day": day, "night": night}, masked, agents, seats)
        await context.answer(interaction, lambda request: actions.start(request, "mafia", choose))

    return start


def _pirate(context: CommandContext) -> app_commands.Command[Any, ..., None]:
    @app_commands.command()
    @app_commands.describe(
        talk="The length of the talk, such as 240s or 5m",
        vote="The length of the vote",
        informer="An escaping pirate also needs a vote against one secret villager",
        **_SHARED_OPTIONS,
    )
    async def start(
        interaction: discord.Interaction,
        talk: Length | None = None,
        vote: Length | None = None,
        informer: bool = False,
        masked: bool = False,
        agents: Agents = "on",
        seats: Range[int, 4, 8] | None = None,
    ) -> None:
        """Open a lobby in this channel"""
        setup = "informer" if informer else None
        choose = partial(_chosen, "pirate", setup, {"talk": talk, "vote": vote}, masked, agents, seats)
        await context.answer(interaction, lambda request: actions.start(request, "pirate", choose))

    return start


async def _setups(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    fitting = (label for label, name in _SETUP_LABELS.items() if name.startswith(typed.lower()))
    return [app_commands.Choice(name=label, value=_SETUP_LABELS[label]) for label in fitting]


def _chosen(
    kind: str,
    setup: str | None,
    lengths: dict[str, str | None],
    masked: bool,
    agents: Agents,
    seats: int | None,
    defaults: Settings,
) -> Settings:
    return replace(
        with_setup(kind, defaults, setup and _SETUP_LABELS.get(setup, setup)),
        seconds=defaults.seconds | {phase: durations.parse(text) for phase, text in lengths.items() if text},
        masked=masked,
        agents=agents != "off",
        agent_preset=HONEST_PRESET if agents == "always honest" else "player",
        seats=seats,
    )


START_COMMANDS = {"mafia": _mafia, "pirate": _pirate}
