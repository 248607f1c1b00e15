"""What the controls of a leaderboard and of a season do."""

from games.engine.commands import Refused

from .. import permissions
from ..request import Answer, Request
from ..screens import stats_screens
from .controls import Control
from .handlers import Handlers

handlers = Handlers()


@handlers.without_game("board")
async def _board(request: Request, control: Control, values: list[str]) -> Answer:
    kind, page, season = *control.argument.split(","), *values
    return await stats_screens.leaderboard(request, kind, int(season), int(page))


@handlers.without_game("post_board")
async def _post_board(request: Request, control: Control, values: list[str]) -> Answer:
    interaction = request.interaction
    permissions.require_channel(interaction)
    kind, page, season = control.argument.split(",")
    board = await stats_screens.leaderboard(request, kind, int(season), int(page), public=True)
    await board.post(interaction.client.get_partial_messageable(interaction.channel_id or 0))
    return request.reply("stats.posted")


@handlers.without_game("end_season")
async def _end_season(request: Request, control: Control, values: list[str]) -> Answer:
    host, server = request.host, managed_server(request)
    season = await host.servers.seasons.end(server, int(control.argument), host.clock.now())
    return request.reply("season.ended", season=stats_screens.season_name(season))


def managed_server(request: Request) -> int:
    """The server that the caller is in, if they manage it."""
    interaction = request.interaction
    if interaction.guild_id is None or not permissions.is_manager(interaction):
        raise Refused("manager_only")
    return interaction.guild_id
