"""Which language the bot speaks in a server."""

import discord

from games.engine.settings import DEFAULT_LANGUAGE

from ..presentation.catalogue import languages
from ..store.servers import ServerSettings


def language_of(server: ServerSettings, interaction: discord.Interaction) -> str:
    """The server's choice, else its Discord locale. By DM, where there is no server, the person's own."""
    if server.language in languages():
        return server.language
    return language_for(interaction.guild_locale or interaction.locale) or DEFAULT_LANGUAGE


def language_for(locale: discord.Locale) -> str | None:
    """Ours for one of Discord's, such as "es" for "es-419"."""
    return next((it for it in (locale.value, locale.value.partition("-")[0]) if it in languages()), None)
