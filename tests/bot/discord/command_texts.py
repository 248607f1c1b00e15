"""`python -m tests.bot.discord.command_texts` brings the English commands.ftl up to date."""

import re

from discord import app_commands

from detectors import catalog
from tipoff.discord.commands import game_group
from tipoff.discord.commands.translator import keys_by_english
from tipoff.discord.request import CommandContext
from tipoff.presentation.catalogue import LOCALES, languages

FILE = LOCALES / "en" / "commands.ftl"
HEADING = """\
### What Discord shows of the slash commands: descriptions, and the choices of options. 100 characters each.
### The English is copied from the code by `python -m tests.bot.discord.command_texts`.

"""


def texts(command, path=()):
    """Each text, with the path of names that leads to it."""
    path = (*path, command.name)
    yield path, command.description
    if isinstance(command, app_commands.Group):
        for child in command.commands:
            yield from texts(child, path)
        return
    for option in command.parameters:
        yield (*path, option.name), option.description
        for choice in option.choices:
            if choice.value not in (*catalog.names(), *languages()):
                yield (*path, option.name, re.sub(r"\W", "_", str(choice.value))), choice.name


def wanted():
    """A text is listed once, and keeps its key."""
    keys = {}
    for command in game_group.commands(CommandContext(None, None), None):
        for path, text in texts(command):
            keys.setdefault(text, keys_by_english().get(text) or "-".join(("command", *path)))
    return HEADING + "".join(f"{key} = {text}\n" for text, key in keys.items())


if __name__ == "__main__":
    FILE.write_text(wanted(), "utf-8")
