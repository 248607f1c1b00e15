"""The commands that are Mafia's own."""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from games.engine.game import MAX_WILL_CHARACTERS
from games.mafia import Mafia
from games.mafia.roles import search
from games.mafia.roles.names import MAX_NAME_CHARACTERS
from games.mafia.setups import MAX_CUSTOM_CHARACTERS

from ...presentation.words import Words
from .. import player_names
from ..actions import claiming, lobby, playing
from ..components.controls import MAX_OPTIONS, Length
from ..request import Answer, AnyCommand, CommandContext, Request
from ..screens import role_screens
from . import lobby_options


def commands(context: CommandContext) -> list[AnyCommand]:
    @app_commands.command()
    @app_commands.describe(
        day="The length of a day, such as 150s, 5m or 8h",
        night="The length of a night",
        setup="A name, or a list of roles such as: 2 goons, cop, 1-shot vigilante",
        **lobby_options.DESCRIPTIONS,
    )
    @app_commands.autocomplete(setup=_setups)
    async def start(
        interaction: discord.Interaction,
        setup: Range[str, 1, MAX_CUSTOM_CHARACTERS] | None = None,
        day: Length | None = None,
        night: Length | None = None,
        masked: bool = False,
        agents: lobby_options.Agents = "on",
        seats: Range[int, 4, 20] | None = None,
    ) -> None:
        """Open a lobby in this channel"""
        # Discord sometimes submits the label of a suggestion in place of its value.
        typed = setup and _setups_by_label().get(setup, setup)
        choose = partial(lobby_options.chosen, typed, {"day": day, "night": night}, masked, agents, seats)
        await context.answer(interaction, lambda request: lobby.start(request, Mafia.name, choose))

    @app_commands.command()
    async def will(interaction: discord.Interaction, text: Range[str, 1, MAX_WILL_CHARACTERS]) -> None:
        """Write the last will that is read out if you are eliminated

        Args:
            text: It replaces any earlier one
        """
        await context.answer(interaction, lambda request: playing.write_will(request, request.mine(), text))

    @app_commands.command()
    @app_commands.autocomplete(role=_roles)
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
        table = context.host.table_in(interaction.channel_id or 0)
        fitting = player_names.suggestions(table, typed, table.game.players) if table and table.game else []
        return [Choice(name=player, value=player) for player in fitting[:MAX_OPTIONS]]

    @app_commands.command()
    @app_commands.autocomplete(role=_roles, player=players, result=_results)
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


def _setups_by_label() -> dict[str, str]:
    return {Words.plain()(f"setup.{name}"): name for name in Mafia.setups}


async def _setups(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    fitting = ((label, name) for label, name in _setups_by_label().items() if name.startswith(typed.lower()))
    return [Choice(name=str(label), value=name) for label, name in fitting]


async def _results(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    labels = claiming.result_labels(Mafia, Words.plain())
    fitting = [it for it, label in labels.items() if typed.strip().casefold() in f"{it} {label}".casefold()]
    return [Choice(name=str(labels[it]), value=it) for it in fitting[:MAX_OPTIONS]]


async def _roles(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    words = Words.plain()
    return [Choice(name=str(words.phrase(it.title())), value=it.name) for it in search(typed)[:MAX_OPTIONS]]
