"""A server's settings, applied to its lobbies."""

import discord
from msgspec.structs import replace

from games.catalog import GAMES
from games.engine.commands import Refused
from games.engine.settings import Settings

from ..presentation.catalogue import themes
from ..presentation.words import Markup
from ..store.servers import ServerSettings
from .languages import language_of


def defaults(kind: str, server: ServerSettings) -> Settings:
    rules = GAMES[kind]
    seconds = {phase: length for phase, length in server.seconds.items() if phase in rules.phases}
    theme = server.theme if server.theme in themes_of(kind) else None
    settings = rules.settings_type(seconds=seconds, agents=True, theme=theme)
    return settings.with_setup(server.setup) if server.setup and rules.custom_setups else settings


def themes_of(kind: str) -> list[str]:
    """A theme renames roles, so it is for the game that has many."""
    return themes() if GAMES[kind].custom_setups else []


def for_new_lobby(settings: Settings, server: ServerSettings, interaction: discord.Interaction) -> Settings:
    return enforced(replace(settings, language=language_of(server, interaction)), server, interaction.client)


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


def allows(channel: object, server: ServerSettings) -> bool:
    """A thread is allowed with its channel."""
    here = {getattr(channel, "id", None), getattr(channel, "parent_id", None)}
    return not server.channels or not here.isdisjoint(server.channels)


def require_allowed(interaction: discord.Interaction, server: ServerSettings) -> None:
    if not allows(interaction.channel, server):
        raise Refused("channel_not_allowed", channels=channel_links(server))


def channel_links(server: ServerSettings) -> Markup:
    return Markup(", ".join(f"<#{channel}>" for channel in server.channels))
