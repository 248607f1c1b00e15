"""Users' text on its way to and from Discord."""

import re
import unicodedata

import discord

from games.engine.phrases import Phrase, phrase

from ...host.table import Table
from ...presentation.narrator import Narrator
from ...presentation.words import Markup, Style, Words

# Beyond discord.py's own: mentions, timestamps and emoji all start with "<", and its link rule is greedy.
# A plain link stays whole, since Discord shows a backslash inside one.
_SPECIAL = re.compile(r"(https?://\w[\w./%#?=&+-]*\w)|[\\*_~`|<>\[\]#]|^-(?= )", re.ASCII)
_USER = re.compile(r"<@!?(\d+)>")
_EMOJI = re.compile(r"<a?(:\w+:)\d+>")
_OTHER_ID = re.compile(r"<(?:#|@&|/[^<>:]*:)\d+>|\d{17,20}")


def escape(text: str) -> str:
    escaped = discord.utils.escape_mentions(_SPECIAL.sub(lambda found: found[1] or f"\\{found[0]}", text))
    if not text.isascii() and any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return f"\u2068{escaped}\u2069"  # or it would drag the words around it along
    return escaped


def unescape(text: str) -> str:
    """The text that `escape` was given."""
    unmarked = text.removeprefix("\u2068").removesuffix("\u2069").replace("@\u200b", "@")
    return re.sub(r"\\(.)", r"\1", unmarked)


MARKDOWN = Style(escape, bold=("**", "**"))


def words_for(table: Table) -> Words:
    return Words(table.wording, MARKDOWN)


def narrator(table: Table, styled: bool = True) -> Narrator:
    """Titles, footers and menus show no markdown, so theirs is not `styled`."""
    return Narrator(table.dealt, table.record, MARKDOWN if styled else Style())


def numbered(table: Table) -> Phrase:
    """A game's name and number."""
    return phrase("game.numbered", game=phrase(f"game.{table.record.kind}"), number=table.id)


def without_ids(text: str, table: Table) -> str:
    """Mentions of players become their names. At a masked table that would unmask them, so they do not."""

    def player(mention: re.Match[str]) -> str:
        held = [] if table.record.settings.masked else table.record.holdings(int(mention[1]))
        return f"@{held[0].player if held else 'someone'}"

    return _OTHER_ID.sub("[id]", _EMOJI.sub(r"\1", _USER.sub(player, text)))


def countdown(moment: float) -> Markup:
    """Each client counts this down by itself, at no cost in requests."""
    return Markup(f"<t:{round(moment)}:R>")


def channel_link(table: Table) -> Markup:
    return Markup(f"<#{table.record.channel}>")
