"""Carries a line from its writer to its audience, or holds it until they say who that is."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import discord

from games.engine.commands import DeadChat, Refused, Speak, WatcherChat
from games.engine.events import DeadSay, SpectatorSay
from games.engine.text import clean_line

from ...host.seats.routing import Destination
from ...host.table import Table
from ..components.controls import MAX_SPOKEN, button
from ..screens.markdown import channel_link, numbered, unescape, without_ids, words_for
from ..screens.screen import Screen

HELD_COLOUR = 0xE67E22


async def deliver(
    table: Table, line: Speak | DeadChat | WatcherChat, bookmarks: Mapping[str, int] | None = None
) -> Screen:
    """To the table by day, to a team at night, or among those who are out."""
    text = without_ids(_checked(line.text), table)
    words = words_for(table)
    [said] = await table.submit(replace(line, text=text), bookmarks=bookmarks)
    if isinstance(said, DeadSay | SpectatorSay):
        return Screen(words("reply.said_to_the_dead"))
    return Screen(words("reply.said" if said.audience is None else "reply.whispered"))


def hold(text: str, destinations: Sequence[Destination]) -> Screen:
    """The message itself keeps the line, so that it is stored nowhere and outlives a restart."""
    words = words_for(destinations[0].table)
    choices = [
        words(f"held.{to.room}", game=numbered(to.table), channel=channel_link(to.table))
        for to in destinations
    ]
    buttons = [
        button("send", to.table, to.room, label=f"send_{to.room}", game=numbered(to.table))
        for to in destinations
    ]
    return Screen(
        words.text(_checked(text)),
        words.unstyled("held.title"),
        HELD_COLOUR,
        items=[*buttons, button("discard", destinations[0].table)],
        lead=words.lines(words("held.why"), *choices),
    )


def held_text(message: discord.Message) -> str:
    return unescape(message.embeds[0].description or "")


def _checked(text: str) -> str:
    if len(text) > MAX_SPOKEN:
        raise Refused("line_too_long", most=MAX_SPOKEN)
    if line := clean_line(text):
        return line
    raise Refused("empty_line")
