"""A server's settings, applied to its lobbies."""

import discord
from msgspec.structs import replace

from games.catalog import GAMES
from games.engine.commands import Refused
from games.engine.settings import Settings

from ..presentation.words import Markup
from ..store.servers import ServerSettings


def defaults(kind: str, server: ServerSettings) -> Settings:
    rules = GAMES[kind]
    seconds = {phase: length for phase, length in server.seconds.items() if phase in rules.phases}
    settings = rules.settings_type(seconds=seconds, agents=True)
    return settings.with_setup(server.setup) if server.setup and rules.custom_setups else settings


def enforced(settings: Settings, server: ServerSettings, client: discord.Client) -> Settings:
    """What a host cannot override."""
    return replace(
        settings,
        hints=settings.hints and server.hints,
        agents=settings.agents and server.agents,
        detector=server.detector,
        masked=settings.masked or not client.intents.message_content,  # then the channel cannot be read
        solo=False,
    )


def require_allowed(interaction: discord.Interaction, server: ServerSettings) -> None:
    """A thread is allowed with its channel."""
    here = {interaction.channel_id, getattr(interaction.channel, "parent_id", None)}
    if server.channels and here.isdisjoint(server.channels):
        raise Refused("channel_not_allowed", channels=channel_links(server))


def channel_links(server: ServerSettings) -> Markup:
    return Markup(", ".join(f"<#{channel}>" for channel in server.channels))
