"""Looking up what has happened in a game."""

import discord
from discord import app_commands

from games.engine.commands import Refused

from ...host.table import Table
from .. import player_names
from ..request import Answer, AnyCommand, CommandContext, Request
from ..screens import history_screens
from ..screens.history_screens import Place
from . import player_options

MOST_DAYS = 9999


def commands(kind: str, context: CommandContext) -> list[AnyCommand]:
    async def anyone(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return player_options.suggestions(context.host, interaction, typed, living=False)

    @app_commands.command()
    @app_commands.autocomplete(player=anyone)
    async def history(
        interaction: discord.Interaction,
        day: app_commands.Range[int, 1, MOST_DAYS] | None = None,
        player: str | None = None,
    ) -> None:
        """Look up the votes, deaths and claims so far, or one player's lines

        Args:
            day: One day, with every vote in order
            player: Whose lines and votes to show
        """

        async def show(request: Request) -> Answer:
            table = await _table(request, kind)
            request.wording = table.wording
            seat = table.dealt.players.index(player_names.find_player(table, player)) + 1 if player else 0
            return await history_screens.page(table, Place(day or 0, seat))

        await context.answer(interaction, show)

    return [history]


async def _table(request: Request, kind: str) -> Table:
    """This channel's game, or else the caller's own in this server: the one in play, or their latest."""
    host, server, here = request.host, request.interaction.guild_id or 0, request.table_here
    if here and here.game:
        return here
    for table in host.seats.games_of(request.user):
        if (table.record.server, table.record.kind) == (server, kind):
            return table
    if number := await host.archive.latest(kind, server, request.user):
        return await host.table(number)
    raise Refused("not_begun" if here else "no_game")
