"""The commands that are Mafia's own."""

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from games.engine.game import MAX_WILL_CHARACTERS
from games.mafia import Mafia
from games.mafia.roles.names import MAX_NAME_CHARACTERS
from games.mafia.setups import MAX_CUSTOM_CHARACTERS

from .. import languages
from ..actions import claiming, playing
from ..components.controls import MAX_OPTIONS, Length
from ..request import Answer, AnyCommand, CommandContext, Request
from ..screens import role_screens
from . import lobby_options, player_options


def commands(context: CommandContext) -> list[AnyCommand]:
    async def results(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        labels = claiming.result_labels(Mafia, await languages.words_at(context.host, interaction))
        part = typed.strip().casefold()
        fitting = [it for it, label in labels.items() if part in f"{it} {label}".casefold()]
        return [Choice(name=str(labels[it]), value=it) for it in fitting[:MAX_OPTIONS]]

    async def known_roles(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        words = await languages.words_at(context.host, interaction)
        fitting = role_screens.fitting(words, typed)[:MAX_OPTIONS]
        return [Choice(name=str(words.phrase(it.title())), value=it.name) for it in fitting]

    @app_commands.command()
    @app_commands.describe(
        day="The length of a day, such as 150s, 5m or 8h",
        night="The length of a night",
        setup="A name, or a list of roles such as: 2 goons, cop, 1-shot vigilante",
        **lobby_options.DESCRIPTIONS,
    )
    @app_commands.autocomplete(**lobby_options.suggestions(context.host, Mafia.name))
    async def start(
        interaction: discord.Interaction,
        setup: Range[str, 1, MAX_CUSTOM_CHARACTERS] | None = None,
        day: Length | None = None,
        night: Length | None = None,
        masked: bool | None = None,
        agents: lobby_options.Agents | None = None,
        seats: Range[int, 4, 20] | None = None,
        limit: Range[int, 4, 20] | None = None,
        at: lobby_options.Text | None = None,
        zone: lobby_options.Text | None = None,
        weekly: bool = False,
    ) -> None:
        """Open a lobby in this channel, for now or for later"""
        lengths = {"day": day, "night": night}
        options = lobby_options.Options(setup, lengths, masked, agents, seats, limit, at, zone, weekly)
        await context.answer(interaction, lambda request: options.start(request, Mafia.name))

    @app_commands.command()
    async def will(interaction: discord.Interaction, text: Range[str, 1, MAX_WILL_CHARACTERS]) -> None:
        """Write the last will that is read out if you are eliminated

        Args:
            text: It replaces any earlier one
        """
        await context.answer(interaction, lambda request: playing.write_will(request, request.mine(), text))

    @app_commands.command()
    @app_commands.autocomplete(role=known_roles)
    async def roles(
        interaction: discord.Interaction, role: Range[str, 1, MAX_NAME_CHARACTERS] | None = None
    ) -> None:
        """List the roles, or look one up

        Args:
            role: Any of its names, with modifiers if you like: cop, 2-shot vig
        """

        async def explain(request: Request) -> Answer:
            if role:
                return role_screens.one_role(request.words, role)
            game = request.table_here and request.table_here.game
            return role_screens.all_roles(request.words, game.lineup if isinstance(game, Mafia) else None)

        await context.answer(interaction, explain)

    async def players(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        return player_options.suggestions(context.host, interaction, typed, living=False)

    @app_commands.command()
    @app_commands.autocomplete(role=known_roles, player=players, result=results)
    async def claim(
        interaction: discord.Interaction,
        role: Range[str, 1, MAX_NAME_CHARACTERS] | None = None,
        player: str | None = None,
        result: str | None = None,
        seen: str | None = None,
    ) -> None:
        """Tell the table your role, or a result. You may lie

        Args:
            role: The role that you claim
            player: Whom your result is about
            result: What you found
            seen: For a result about visits: who, with commas between. Leave it out for nobody
        """
        await context.answer(
            interaction, lambda request: claiming.claim(request, request.here(), role, player, result, seen)
        )

    return [start, will, roles, claim]
