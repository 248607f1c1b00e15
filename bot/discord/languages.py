"""Which language the bot speaks in a server."""

import discord

from games.engine.settings import DEFAULT_LANGUAGE, TableSettings

from ..host.host import Host
from ..presentation.catalogue import languages
from ..presentation.words import Words
from ..store.servers import ServerSettings


def language_of(server: ServerSettings, interaction: discord.Interaction) -> str:
    """The server's choice, else its Discord locale. By DM, where there is no server, the person's own."""
    if server.language in languages():
        return server.language
    locale = interaction.guild.preferred_locale if interaction.guild else interaction.locale
    return language_for(locale) or DEFAULT_LANGUAGE


async def wording_at(host: Host, interaction: discord.Interaction) -> str:
    """For an answer that is about no table: the server's language, and its usual theme."""
    server = await host.servers.settings(interaction.guild_id or 0)
    return TableSettings(language=language_of(server, interaction), theme=server.theme).wording


async def words_at(host: Host, interaction: discord.Interaction) -> Words:
    """For the suggestions under a command's option."""
    table = host.table_in(interaction.channel_id or 0)
    return Words.plain(table.wording if table else await wording_at(host, interaction))


def language_for(locale: discord.Locale) -> str | None:
    """Ours for one of Discord's, such as "es" for "es-419"."""
    return next((it for it in (locale.value, locale.value.partition("-")[0]) if it in languages()), None)
