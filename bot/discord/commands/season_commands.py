"""Stats and the leaderboard."""

import discord
from discord import app_commands

from ..request import AnyCommand, CommandContext
from ..screens import stats_screens


def commands(kind: str, context: CommandContext) -> list[AnyCommand]:
    @app_commands.command()
    async def stats(interaction: discord.Interaction) -> None:
        """Your record, and this server's"""
        await context.answer(interaction, lambda request: stats_screens.own_stats(request, kind))

    @app_commands.command()
    async def leaderboard(interaction: discord.Interaction) -> None:
        """This server's winners"""
        await context.answer(interaction, lambda request: stats_screens.leaderboard(request, kind))

    return [stats, leaderboard]
