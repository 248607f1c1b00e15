"""The commands that are Pirate's own."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range

from games.pirate import Pirate
from games.pirate.settings import INFORMER

from ..actions import lobby
from ..components.controls import Length
from ..request import AnyCommand, CommandContext
from . import lobby_options


def commands(context: CommandContext) -> list[AnyCommand]:
    @app_commands.command()
    @app_commands.describe(
        talk="The length of the talk, such as 240s or 5m",
        vote="The length of the vote",
        informer="An escaping pirate also needs a vote against one secret villager",
        **lobby_options.DESCRIPTIONS,
    )
    async def start(
        interaction: discord.Interaction,
        talk: Length | None = None,
        vote: Length | None = None,
        informer: bool = False,
        masked: bool = False,
        agents: lobby_options.Agents = "on",
        seats: Range[int, 4, 8] | None = None,
    ) -> None:
        """Open a lobby in this channel"""
        setup, lengths = INFORMER if informer else None, {"talk": talk, "vote": vote}
        choose = partial(lobby_options.chosen, setup, lengths, masked, agents, seats)
        await context.answer(interaction, lambda request: lobby.start(request, Pirate.name, choose))

    return [start]
