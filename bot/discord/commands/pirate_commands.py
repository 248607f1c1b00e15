"""The commands that are Pirate's own."""

import discord
from discord import app_commands
from discord.app_commands import Range

from games.pirate import Pirate

from ..components.controls import Length
from ..request import AnyCommand, CommandContext
from . import lobby_options


def commands(context: CommandContext) -> list[AnyCommand]:
    @app_commands.command()
    @app_commands.describe(
        talk="The length of the talk, such as 240s or 5m",
        vote="The length of the vote",
        informer="An escaping pirate also needs a vote against one secret villager",
        setup="The name of a saved setup",
        **lobby_options.DESCRIPTIONS,
    )
    @app_commands.autocomplete(**lobby_options.suggestions(context.host, Pirate.name))
    async def start(
        interaction: discord.Interaction,
        talk: Length | None = None,
        vote: Length | None = None,
        informer: bool | None = None,
        masked: bool | None = None,
        agents: lobby_options.Agents | None = None,
        seats: Range[int, 4, 8] | None = None,
        setup: lobby_options.Text | None = None,
        limit: Range[int, 4, 8] | None = None,
        at: lobby_options.Text | None = None,
        zone: lobby_options.Text | None = None,
        weekly: bool = False,
    ) -> None:
        """Open a lobby in this channel, for now or for later"""
        lengths, own = {"talk": talk, "vote": vote}, {"informer": informer}
        options = lobby_options.Options(setup, lengths, masked, agents, seats, limit, at, zone, weekly, own)
        await context.answer(interaction, lambda request: options.start(request, Pirate.name))

    return [start]
