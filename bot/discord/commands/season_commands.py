"""Stats and the leaderboard, and a manager's commands for seasons."""

import discord
from discord import app_commands
from discord.app_commands import Range

from games.engine.commands import Refused
from games.engine.text import clean_line

from ...store.seasons import PRESEASON
from ..components.controls import Control, lone_button
from ..components.season_clicks import managed_server
from ..request import Answer, AnyCommand, CommandContext, Request
from ..screens import stats_screens
from ..screens.screen import Screen

MAX_SEASON_NAME = 40


def commands(kind: str, context: CommandContext) -> list[AnyCommand]:
    @app_commands.command()
    async def stats(interaction: discord.Interaction) -> None:
        """Your record and rating, and this server's record"""
        await context.answer(interaction, lambda request: stats_screens.own_stats(request, kind))

    @app_commands.command()
    async def leaderboard(
        interaction: discord.Interaction, season: Range[int, 0, 10**6] | None = None
    ) -> None:
        """This server's best players, by rating

        Args:
            season: The number of a past season
        """
        await context.answer(interaction, lambda request: stats_screens.leaderboard(request, kind, season))

    return [stats, leaderboard]


class SeasonCommands(app_commands.Group):
    def __init__(self, context: CommandContext) -> None:
        super().__init__(name="season", description="Start and end this server's seasons")
        self._context = context

    @app_commands.command()
    async def start(
        self, interaction: discord.Interaction, title: Range[str, 1, MAX_SEASON_NAME] = ""
    ) -> None:
        """Start a season, in which everyone begins level (Manage Server)

        Args:
            title: What to call it, such as Winter league
        """

        async def start(request: Request) -> Answer:
            server, host = managed_server(request), request.host
            season = await host.servers.seasons.start(server, clean_line(title), host.clock.now())
            return request.reply("season.started", season=stats_screens.season_name(season))

        await self._context.answer(interaction, start)

    @app_commands.command()
    async def end(self, interaction: discord.Interaction) -> None:
        """End the season, and fix its leaderboard (Manage Server)"""

        async def confirm(request: Request) -> Answer:
            season, *_ = await request.host.servers.seasons.of(managed_server(request))
            if season.ended is not None or season.number == PRESEASON:
                raise Refused("no_season_running")
            words, control = request.words, Control("end_season", 0, 0, str(season.number))
            return Screen(
                words("season.confirm", season=stats_screens.season_name(season)),
                items=[lone_button(str(control), words.unstyled("button.end_season"))],
            )

        await self._context.answer(interaction, confirm)
