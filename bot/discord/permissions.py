"""The least that the bot needs, and who may do what."""

from collections.abc import Collection

import discord

from games.engine.commands import Refused
from games.engine.phrases import phrase

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=NEEDED, scopes=("bot", "applications.commands"))


def missing(held: discord.Permissions, but: Collection[str] = ()) -> list[str]:
    """The names, as Discord's settings show them, of the needed permissions that are not held."""
    lacking = (name for name, needed in NEEDED if needed and name not in but and not getattr(held, name))
    return [name.replace("read_messages", "view_channel").replace("_", " ").title() for name in lacking]


def require_channel(interaction: discord.Interaction) -> None:
    """Refuse a channel where no game can be played. Its history matters only after downtime."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    unused = "send_messages" if in_thread else "send_messages_in_threads"
    if names := missing(interaction.app_permissions, but=(unused, "read_message_history")):
        raise Refused("missing_permissions", names=tuple(phrase(f"permission.{it.lower()}") for it in names))


def is_locked(channel: object) -> bool:
    """Whether `channel` is a server's, and its permissions keep the bot from posting in it."""
    if isinstance(channel, discord.Thread) and channel.parent:
        return not channel.permissions_for(channel.guild.me).send_messages_in_threads
    if isinstance(channel, discord.abc.GuildChannel):
        return not channel.permissions_for(channel.guild.me).send_messages
    return False


def may_remove_posts(held: discord.Permissions) -> bool:
    """Only a server that keeps its games quiet needs this, so the invite link does not ask for it."""
    return held.manage_messages or held.administrator


def is_manager(interaction: discord.Interaction) -> bool:
    return interaction.permissions.manage_guild or interaction.permissions.administrator


def is_moderator(interaction: discord.Interaction) -> bool:
    held = interaction.permissions
    return held.moderate_members or held.manage_messages or is_manager(interaction)
