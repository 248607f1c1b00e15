"""The commands of every game for planning ahead: its schedules and its saved setups."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from games.catalog import GAMES
from games.engine.commands import Refused
from games.engine.settings import Settings

from ...store.saved_setups import MAX_NAME
from ..actions import scheduling
from ..actions import setups as saved_setups
from ..components.controls import MAX_SPOKEN
from ..request import Answer, AnyCommand, CommandContext, Request
from ..screens.lobby import setup_screens
from . import lobby_options


def commands(kind: str, context: CommandContext) -> list[AnyCommand]:
    @app_commands.command()
    async def schedules(interaction: discord.Interaction) -> None:
        """See this server's games to come, or cancel one"""

        async def show(request: Request) -> Answer:
            return scheduling.listing(request, kind)

        await context.answer(interaction, show)

    async def names(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return await lobby_options.saved_names(context.host, kind, interaction, typed)

    @app_commands.command()
    @app_commands.autocomplete(setup=lobby_options.suggestions(context.host, kind)["setup"], delete=names)
    async def setups(
        interaction: discord.Interaction,
        setup: Range[str, 1, MAX_SPOKEN] | None = None,
        players: Range[int, 4, 20] | None = None,
        save_as: Range[str, 1, MAX_NAME] | None = None,
        delete: Range[str, 1, MAX_NAME] | None = None,
    ) -> None:
        """List the saved setups, save one, or estimate a setup's balance

        Args:
            setup: The one to estimate or to save
            players: The size of table to estimate for
            save_as: A name for that setup, or for this channel's settings (moderators)
            delete: A saved setup to delete (moderators)
        """

        async def act(request: Request) -> Answer:
            if delete and (setup or save_as):
                raise Refused("delete_alone")
            settings = (
                await saved_setups.read(request, kind, setup) if setup else _settings_here(request, kind)
            )
            note = None
            if delete:
                note = await saved_setups.delete(request, kind, delete)
            elif save_as:
                if settings is None:
                    raise Refused("nothing_to_save")
                note = await saved_setups.save(request, kind, save_as, settings)
            elif setup or players:
                settings = settings or await saved_setups.read(request, kind, GAMES[kind].setups[0])
                return await saved_setups.balance(request, kind, settings, players)
            return setup_screens.listing(request.words, kind, await saved_setups.saved(request, kind), note)

        await context.answer(interaction, act)

    return [schedules, setups]


def _settings_here(request: Request, kind: str) -> Settings | None:
    tables = request.host.tables_in(request.interaction.channel_id or 0)
    return next((table.record.settings for table in tables if table.record.kind == kind), None)
