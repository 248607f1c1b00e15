"""A server's games to come."""

from collections.abc import Container, Sequence

from games.engine.phrases import phrase

from ....host.table import Table
from ....presentation.words import BLANK, Markup, Words
from ...components.controls import Control, menu
from ..markdown import channel_link
from ..screen import BRAND_COLOUR, Screen
from .lobby_screens import start_time


def listing(
    words: Words,
    kind: str,
    tables: Sequence[Table],
    may_call_off: Container[Table],
    may_end: Container[Table],
    note: Markup | None = None,
) -> Screen:
    """The reader may call off some of the games, and end some of the weekly ones."""
    plain, numbered = words.unstyled, list(enumerate(tables, 1))
    items = []
    for action, allowed in (("call_off", may_call_off), ("end_weekly", may_end)):
        options = [
            (table.id, plain("schedule.option", number=number, game=phrase(f"game.{table.record.kind}")))
            for number, table in numbered
            if table in allowed
        ]
        if options:
            items.append(menu(Control(action, 0, 0, kind), plain(f"menu.{action}"), options))
    lines = [_entry(words, number, table) for number, table in numbered] or [words("schedule.none")]
    text = words.lines(*([note, BLANK] if note else []), *lines)
    return Screen(text, plain("schedule.title"), BRAND_COLOUR, plain("schedule.footer", kind=kind), items)


def _entry(words: Words, number: int, table: Table) -> Markup:
    record = table.record
    place, when = channel_link(table), words("schedule.under_way")
    if record.starts is not None:
        live = table.live_message or ""
        link = Markup(f"https://discord.com/channels/{record.server}/{record.channel}/{live}")
        when = words("schedule.sign_up", when=start_time(record.starts), link=link)
    key = "schedule.weekly" if record.weekly else "schedule.once"
    return words(key, number=number, game=phrase(f"game.{record.kind}"), place=place, when=when)
