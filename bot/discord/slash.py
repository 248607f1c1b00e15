"""The slash commands. Docstrings are what Discord shows as their descriptions."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from games.commands import Refused
from games.settings import MAX_PHASE_SECONDS, MIN_PHASE_SECONDS, Settings

from ..host.host import HONEST_PRESET, Host
from . import actions, public_screens
from .controls import MAX_OPTIONS, MAX_SPOKEN
from .markdown import words
from .private_screens import NOBODY
from .request import Answer, Request
from .screen import Screen

Seconds = Range[int, MIN_PHASE_SECONDS, MAX_PHASE_SECONDS]
Agents = Literal["on", "off", "always honest"]
MAX_QUESTION = 300


@dataclass(frozen=True)
class Desk:
    """Where the commands hand in their work."""

    host: Host
    answer: Callable[[discord.Interaction, Callable[[Request], Awaitable[Answer]]], Awaitable[None]]


@app_commands.guild_only()
class GameCommands(app_commands.Group):
    def __init__(self, kind: str, desk: Desk) -> None:
        super().__init__(name=kind, description=f"Play {kind.title()}")
        self._desk = desk

    async def _start(
        self,
        interaction: discord.Interaction,
        seconds: dict[str, int | None],
        masked: bool,
        agents: Agents,
        seats: int | None,
        informer: bool = False,
    ) -> None:
        settings = Settings(
            seconds={phase: length for phase, length in seconds.items() if length},
            masked=masked
            or not interaction.client.intents.message_content,  # then the channel cannot be read
            agents=agents != "off",
            agent_preset=HONEST_PRESET if agents == "always honest" else "player",
            seats=seats,
            informer=informer,
        )
        await self._desk.answer(interaction, lambda request: actions.start(request, self.name, settings))

    async def _living(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        host = self._desk.host
        table = host.table_in(interaction.channel_id or 0) or host.table_of(interaction.user.id)
        players = table.game.alive if table and table.game else []
        fitting = [player for player in players if typed.casefold() in player.casefold()]
        return [app_commands.Choice(name=player, value=player) for player in fitting[:MAX_OPTIONS]]

    @app_commands.command()
    async def join(self, interaction: discord.Interaction) -> None:
        """Join this channel's lobby"""
        await self._desk.answer(interaction, lambda request: actions.join(request, request.here()))

    @app_commands.command()
    async def leave(self, interaction: discord.Interaction) -> None:
        """Give up your seat"""
        await self._desk.answer(interaction, lambda request: actions.leave(request, request.mine()))

    @app_commands.command()
    async def stop(self, interaction: discord.Interaction) -> None:
        """End this channel's game (host or moderator)"""
        await self._desk.answer(interaction, lambda request: actions.stop(request, request.here()))

    @app_commands.command()
    @app_commands.autocomplete(player=_living)
    async def vote(self, interaction: discord.Interaction, player: str | None = None) -> None:
        """Cast or change your vote

        Args:
            player: Whom you vote for, or "nobody". Leave it out for a menu
        """

        async def vote(request: Request) -> Answer:
            table = request.here()
            game = table.dealt
            if game.phase == "night":  # typed by day and sent too late, it must not choose a victim
                raise Refused("vote_by_day")
            if player is None:
                return await actions.vote_menu(request, table)
            withdrawn = player.strip().casefold() == NOBODY and player not in game.players
            target = None if withdrawn else actions.find_player(table, player)
            return await actions.cast(request, table, target, game.phase_number)

        await self._desk.answer(interaction, vote)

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
        await self._desk.answer(
            interaction, lambda request: actions.ask(request, request.here(), player, question)
        )

    @app_commands.command()
    async def hints(self, interaction: discord.Interaction, switch: Literal["on", "off"]) -> None:
        """Get ranked suspects by DM in this game

        Args:
            switch: On or off
        """
        await self._desk.answer(
            interaction, lambda request: actions.set_hints(request, request.mine(), switch == "on")
        )

    @app_commands.command()
    async def status(self, interaction: discord.Interaction) -> None:
        """Show the phase, the players and the votes"""

        async def status(request: Request) -> Answer:
            return public_screens.status(request.here())

        await self._desk.answer(interaction, status)

    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        """How to play"""

        async def explain(request: Request) -> Answer:
            return Screen(words(f"help.{self.name}", pitch=words(f"pitch.{self.name}")))

        await self._desk.answer(interaction, explain)

    @app_commands.command()
    async def export(
        self,
        interaction: discord.Interaction,
        format: Literal["jsonl", "csv", "text"] = "jsonl",
        game: Range[int, 1] | None = None,
    ) -> None:
        """Download a finished game

        Args:
            format: JSON Lines, a spreadsheet, or readable text
            game: The number under the game's ending. Leave it out for your latest
        """
        await self._desk.answer(
            interaction, lambda request: actions.export_one(request, self.name, game, format)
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
        await self._desk.answer(
            interaction, lambda request: actions.moderate(request, request.here(), player, action)
        )


_SHARED_OPTIONS = {
    "masked": "Everyone plays under an alias, and agents can hide among them",
    "agents": "Whether agents fill empty seats",
    "seats": "Fill the table with agents up to this size",
}


class MafiaCommands(GameCommands):
    @app_commands.command()
    @app_commands.describe(day="Seconds in a day (150)", night="Seconds in a night (60)", **_SHARED_OPTIONS)
    async def start(
        self,
        interaction: discord.Interaction,
        day: Seconds | None = None,
        night: Seconds | None = None,
        masked: bool = False,
        agents: Agents = "on",
        seats: Range[int, 4, 20] | None = None,
    ) -> None:
        """Open a lobby in this channel"""
        await self._start(interaction, {"day": day, "night": night}, masked, agents, seats)


class PirateCommands(GameCommands):
    @app_commands.command()
    @app_commands.describe(
        talk="Seconds of talk (240)",
        vote="Seconds to vote (30)",
        informer="An escaping pirate also needs a vote against one secret villager",
        **_SHARED_OPTIONS,
    )
    async def start(
        self,
        interaction: discord.Interaction,
        talk: Seconds | None = None,
        vote: Seconds | None = None,
        informer: bool = False,
        masked: bool = False,
        agents: Agents = "on",
        seats: Range[int, 4, 8] | None = None,
    ) -> None:
        """Open a lobby in this channel"""
        await self._start(interaction, {"talk": talk, "vote": vote}, masked, agents, seats, informer)


def commands(desk: Desk) -> list[app_commands.Group | app_commands.Command[app_commands.Group, ..., None]]:
    @app_commands.command()
    async def say(interaction: discord.Interaction, line: Range[str, 1, MAX_SPOKEN]) -> None:
        """Speak in your game: under your alias at a masked table, and to the mafia at night

        Args:
            line: What to say
        """
        await desk.answer(interaction, lambda request: actions.say(request.mine(), request.user, line))

    return [MafiaCommands("mafia", desk), PirateCommands("pirate", desk), say]
