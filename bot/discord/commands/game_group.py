"""The slash commands. Docstrings are what Discord shows as their descriptions."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from games.catalog import GAMES
from games.engine.actions import VOTE
from games.engine.phrases import phrase

from ...config import Config
from ..actions import claiming, exporting, lobby, moderation, playing, speaking
from ..components.controls import MAX_SPOKEN
from ..request import Answer, CommandContext, Request
from . import (
    history_commands,
    mafia_commands,
    pirate_commands,
    player_options,
    schedule_commands,
    season_commands,
    table_commands,
)
from .tipoff_group import TipoffCommands

OWN_COMMANDS = {"mafia": mafia_commands.commands, "pirate": pirate_commands.commands}
SHARED_COMMANDS = (
    table_commands.commands,
    history_commands.commands,
    schedule_commands.commands,
    season_commands.commands,
)
MAX_QUESTION = 300
TopCommand = app_commands.Group | app_commands.Command[app_commands.Group, ..., None]


@app_commands.guild_only()
class GameCommands(app_commands.Group):
    def __init__(self, kind: str, context: CommandContext) -> None:
        super().__init__(name=kind, description=f"Play {kind.title()}")
        self._context = context
        for command in (
            *OWN_COMMANDS[kind](context),
            *(it for shared in SHARED_COMMANDS for it in shared(kind, context)),
        ):
            self.add_command(command)

    async def _living(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return player_options.suggestions(self._context.host, interaction, typed, living=True)

    @app_commands.command()
    async def join(self, interaction: discord.Interaction) -> None:
        """Join this channel's lobby, or stand by as a substitute"""
        await self._context.answer(interaction, lambda request: lobby.join(request, request.here()))

    @app_commands.command()
    async def leave(self, interaction: discord.Interaction) -> None:
        """Give up your seat"""
        await self._context.answer(interaction, lambda request: lobby.leave(request, request.mine()))

    @app_commands.command()
    async def stop(self, interaction: discord.Interaction) -> None:
        """End this channel's game (host or moderator)"""
        await self._context.answer(interaction, lambda request: moderation.stop(request, request.here()))

    @app_commands.command()
    @app_commands.autocomplete(player=_living)
    async def vote(self, interaction: discord.Interaction, player: str | None = None) -> None:
        """Cast or change your vote

        Args:
            player: Whom you vote for, or "nobody". Leave it out for a menu
        """

        async def vote(request: Request) -> Answer:
            if player is None:
                return await playing.answer_menu(request, request.here(), VOTE)
            return await playing.vote_by_name(request, request.here(), player)

        await self._context.answer(interaction, vote)

    @app_commands.command()
    @app_commands.autocomplete(player=_living)
    async def ask(
        self, interaction: discord.Interaction, player: str, question: Range[str, 1, MAX_QUESTION]
    ) -> None:
        """Put a public question to a player

        Args:
            player: Whom to ask
            question: What to ask
        """
        await self._context.answer(
            interaction, lambda request: speaking.ask(request, request.here(), player, question)
        )

    @app_commands.command()
    async def hints(self, interaction: discord.Interaction, switch: Literal["on", "off"]) -> None:
        """Get ranked suspects in private in this game

        Args:
            switch: On or off
        """
        await self._context.answer(
            interaction, lambda request: lobby.set_hints(request, request.mine(), switch == "on")
        )

    @app_commands.command()
    async def status(self, interaction: discord.Interaction) -> None:
        """Show the phase, the players, the votes and any claims"""

        async def status(request: Request) -> Answer:
            return claiming.status(request, request.here())

        await self._context.answer(interaction, status)

    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        """How to play"""

        async def explain(request: Request) -> Answer:
            return request.reply(f"help.{self.name}", pitch=phrase(f"pitch.{self.name}"))

        await self._context.answer(interaction, explain)

    @app_commands.command()
    async def export(
        self,
        interaction: discord.Interaction,
        format: Literal["jsonl", "csv", "text", "html"] = "jsonl",
        game: Range[int, 1] | None = None,
    ) -> None:
        """Download a finished game

        Args:
            format: JSON Lines, a spreadsheet, readable text, or a replay for your browser
            game: The number under the game's ending. Leave it out for your latest
        """
        await self._context.answer(
            interaction, lambda request: exporting.export_one(request, self.name, game, format)
        )

    @app_commands.command()
    @app_commands.autocomplete(player=_living)
    async def moderate(
        self,
        interaction: discord.Interaction,
        action: Literal["mute", "unmute", "remove", "unmask"],
        player: str,
    ) -> None:
        """Mute, remove or unmask a player (moderators)

        Args:
            action: The table is told of each
            player: Their name at the table
        """
        await self._context.answer(
            interaction, lambda request: moderation.moderate(request, request.here(), player, action)
        )


def commands(context: CommandContext, config: Config) -> list[TopCommand]:
    @app_commands.command()
    async def say(interaction: discord.Interaction, line: Range[str, 1, MAX_SPOKEN]) -> None:
        """Speak in your game: under your alias at a masked table, and to your team at night

        Args:
            line: What to say
        """
        await context.answer(interaction, lambda request: speaking.say(request, line))

    games = [GameCommands(kind, context) for kind in GAMES]
    every: list[TopCommand] = [*games, TipoffCommands(context, config), say]
    # With User Install on in the portal, they would otherwise show in servers that lack the bot.
    return [app_commands.guild_install(command) for command in every]
