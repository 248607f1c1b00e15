"""Shows the commands' descriptions and choices in each person's Discord language. Names stay English."""

from collections.abc import Iterable
from functools import cache, partial
from typing import Any

import discord
from discord.app_commands import CommandTree, Translator, locale_str
from discord.app_commands import TranslationContextLocation as Location
from discord.app_commands import TranslationContextTypes as Context

from games.engine.settings import DEFAULT_LANGUAGE

from ...presentation.catalogue import plain_texts
from ..languages import language_for

TRANSLATED = (
    Location.command_description,
    Location.group_description,
    Location.parameter_description,
    Location.choice_name,
)


class CommandTranslator(Translator):
    """Finds a text by its English in commands.ftl, so a reworded one gets no stale translation."""

    async def translate(self, string: locale_str, locale: discord.Locale, context: Context) -> str | None:
        language = language_for(locale)
        if context.location not in TRANSLATED or language in (None, DEFAULT_LANGUAGE):
            return None
        key = keys_by_english().get(string.message)
        return plain_texts(language, "commands").get(key) if key and language else None


@cache
def keys_by_english() -> dict[str, str]:
    return {text: key for key, text in plain_texts(DEFAULT_LANGUAGE, "commands").items()}


async def translate_commands(tree: CommandTree[Any], names: Iterable[str]) -> None:
    """A tree has one translator, which may be a host bot's. So these commands bring their own."""
    if tree.translator is None:
        await tree.set_translator(Translator())  # it translates nothing, but without one no command is asked
    for command in filter(None, map(tree.get_command, names)):
        payload = partial(command.get_translated_payload, translator=CommandTranslator())
        command.get_translated_payload = lambda tree, _, payload=payload: payload(tree)  # type: ignore[method-assign,misc]
