"""The commands of every game that a first game never needs: its clock, pings and watching."""

import discord
from discord import app_commands

from games.engine import commands as cmd

from ...presentation.times import durations
from ..actions import moderation, watching
from ..components.controls import Length
from ..request import Answer, AnyCommand, CommandContext, Request


def commands(kind: str, context: CommandContext) -> list[AnyCommand]:
    async def by_host(request: Request, command: cmd.Command) -> Answer:
        return await moderation.order(request, request.here(), command)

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
            return request.reply("reply.ping_on" if waiting else "reply.ping_off")

        await context.answer(interaction, toggle)

    @app_commands.command()
    async def watch(interaction: discord.Interaction) -> None:
        """Follow this game and talk with those who are out. You can then never take a seat in it"""
        await context.answer(interaction, lambda request: watching.spectate(request, request.here()))

    return [pause, resume, extend, notify, watch]
