"""The options that every game's `start` command has, and their suggestions."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

import discord
from discord.app_commands import Choice, Range
from msgspec.structs import replace

from games.catalog import GAMES
from games.engine.commands import Refused
from games.engine.settings import Settings

from ...host.host import Host
from ...host.seats.seating import HONEST_PRESET
from ...presentation.times import durations, start_times, time_zones
from ...store.saved_setups import key_of
from .. import languages
from ..actions import lobby, scheduling, setups
from ..components.controls import MAX_OPTIONS
from ..request import Request
from ..screens.screen import Screen

Agents = Literal["on", "off", "always honest"]
Text = Range[str, 1, 100]
DESCRIPTIONS = {
    "masked": "Everyone plays under an alias, and agents can hide among them",
    "agents": "Whether agents fill empty seats",
    "seats": "Fill the table with agents up to this size",
    "limit": "The most players. Others go on a waiting list",
    "at": "Begin by itself, such as: friday 8pm, 20:30, in 2 hours",
    "zone": "Your city or time zone. It is remembered",
    "weekly": "Again at that time every week",
}


@dataclass(frozen=True)
class Options:
    """What the host typed. None leaves the server's default, or the saved setup's."""

    setup: str | None
    lengths: Mapping[str, str | None]
    masked: bool | None
    agents: Agents | None
    seats: int | None
    limit: int | None
    at: str | None
    zone: str | None
    weekly: bool
    own: Mapping[str, object] | None = None  # settings that only this game has

    async def start(self, request: Request, kind: str) -> Screen:
        named = await setups.read(request, kind, self.setup) if self.setup else None
        when = await scheduling.start_time(request, self.at, self.zone, self.weekly)
        return await lobby.start(request, kind, lambda defaults: self._over(named or defaults), when)

    def _over(self, base: Settings) -> Settings:
        typed = {phase: durations.parse(text) for phase, text in self.lengths.items() if text}
        changes: dict[str, Any] = {"masked": self.masked, "seats": self.seats, "limit": self.limit}
        if self.agents:
            preset = HONEST_PRESET if self.agents == "always honest" else "player"
            changes |= {"agents": self.agents != "off", "agent_preset": preset}
        given = {name: value for name, value in (changes | dict(self.own or {})).items() if value is not None}
        return replace(base, seconds=base.seconds | typed, **given)


def suggestions(host: Host, kind: str) -> dict[str, Any]:
    """For `app_commands.autocomplete`, by option."""

    async def setup(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        words, part = await languages.words_at(host, interaction), typed.strip().casefold()
        labels = {name: str(words(f"setup.{name}")) for name in GAMES[kind].setups}
        own = [
            Choice(name=label, value=name)
            for name, label in labels.items()
            if name.startswith(part) or label.casefold().startswith(part)
        ]
        return [*await saved_names(host, kind, interaction, typed), *own][:MAX_OPTIONS]

    async def at(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        """How it would be read, so that a slip shows before the command is sent."""
        language = (await languages.words_at(host, interaction)).language
        if not typed.strip():
            return [Choice(name=example, value=example) for example in start_times.examples(language)]
        try:
            given = interaction.namespace.zone
            zone = time_zones.find(given) if given else await host.preferences.zone(interaction.user.id)
            when = start_times.parse(typed, zone, host.clock.now(), language)
        except Refused:
            return []
        return [Choice(name=when.typed(language), value=typed)] if when.zone else []

    async def zone(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        own = None if typed else await host.preferences.zone(interaction.user.id)
        names = dict.fromkeys([*filter(None, [own]), *time_zones.suggestions(typed)])
        return [Choice(name=name, value=name) for name in names][:MAX_OPTIONS]

    return {"setup": setup, "at": at, "zone": zone}


async def saved_names(
    host: Host, kind: str, interaction: discord.Interaction, typed: str
) -> list[Choice[str]]:
    saved = await host.setups.all(interaction.guild_id or 0, kind)
    return [Choice(name=name, value=name) for name in saved if key_of(typed) in key_of(name)]
