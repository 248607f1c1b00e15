"""The commands that a first game never needs."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Range

from games.engine import commands as cmd
from games.engine.game import MAX_WILL_CHARACTERS
from games.roles import MAFIA_ROLES

from ...presentation import durations
from ...presentation.narrator import describe
from ...presentation.words import BLANK, Markup, plain
from .. import actions
from ..components.controls import Length
from ..request import Answer, CommandContext, Request
from ..screens import stats_screens
from ..screens.markdown import words
from ..screens.public_screens import COLOURS
from ..screens.screen import Screen

AnyCommand = app_commands.Command[Any, ..., None]


def for_game(kind: str, context: CommandContext) -> list[AnyCommand]:
    async def by_host(request: Request, command: cmd.Command) -> Answer:
        await request.here().submit(actions.as_host(request, request.here(), command))
        return Screen(words("reply.done"))

    @app_commands.command()
    async def pause(interaction: discord.Interaction) -> None:
        """Stop the clock (host or moderator)"""
        await context.answer(interaction, lambda request: by_host(request, cmd.SetPause(True)))

    @app_commands.command()
    async def resume(interaction: discord.Interaction) -> None:
        """Start the clock again (host or moderator)"""
        await context.answer(interaction, lambda request: by_host(request, cmd.SetPause(False)))

    @app_commands.command()
    async def extend(interaction: discord.Interaction, time: Length = "60s") -> None:
        """Give this phase more time (host or moderator)

        Args:
            time: How much, such as 30s, 5m or 2h
        """

        async def more(request: Request) -> Answer:
            game = request.here().dealt
            ends = (game.deadline or 0) + durations.parse(time)
            return await by_host(request, cmd.Extend(ends, game.phase_number, by_host=True))

        await context.answer(interaction, more)

    @app_commands.command()
    async def notify(interaction: discord.Interaction) -> None:
        """Get one DM when the next lobby opens in this channel"""

        async def toggle(request: Request) -> Answer:
            place = interaction.guild_id or 0, interaction.channel_id or 0
            waiting = await request.host.servers.toggle_ping(*place, request.user)
            return Screen(words("reply.ping_on" if waiting else "reply.ping_off"))

        await context.answer(interaction, toggle)

    @app_commands.command()
    async def stats(interaction: discord.Interaction) -> None:
        """Your record, and this server's"""
        await context.answer(interaction, lambda request: stats_screens.own_stats(request, kind))

    @app_commands.command()
    async def leaderboard(interaction: discord.Interaction) -> None:
        """This server's winners"""
        await context.answer(interaction, lambda request: stats_screens.leaderboard(request, kind))

    return [
        pause,
        resume,
        extend,
        notify,
        stats,
        leaderboard,
        *(_for_mafia(context) if kind == "mafia" else []),
    ]


def _for_mafia(context: CommandContext) -> list[AnyCommand]:
    @app_commands.command()
    async def will(interaction: discord.Interaction, text: Range[str, 1, MAX_WILL_CHARACTERS]) -> None:
        """Write the last will that is read out if you are eliminated

        Args:
            text: It replaces any earlier one
        """
        await context.answer(interaction, lambda request: actions.write_will(request, request.mine(), text))

    @app_commands.command()
    async def roles(interaction: discord.Interaction) -> None:
        """What each role does"""

        async def explain(request: Request) -> Answer:
            sides: dict[str, list[Markup]] = {"bystanders": [], "mafia": [], "alone": []}
            for name, role in MAFIA_ROLES.items():
                line = words("help.role", role=name.capitalize(), text=describe(role, words, goal=False))
                sides.get(role.side, sides["alone"]).append(line)
            lines = [
                line for side, roles in sides.items() for line in (BLANK, words(f"side.{side}"), *roles)
            ][1:]
            return Screen(
                words.lines(*lines), plain("help.roles"), COLOURS["lobby"], plain("help.night_order")
            )

        await context.answer(interaction, explain)

    return [will, roles]
