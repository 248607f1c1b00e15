"""The contents of one Discord message."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from ...presentation.words import Markup
from ..components.controls import view

BRAND_COLOUR = 0x5865F2
PICTURE = "suspicion.png"
MAX_CONTENT = 2000
MAX_DESCRIPTION = 4096
MAX_EMBEDDED = 6000  # in all the embeds of one message
_COUNTDOWN = re.compile(r"<t:\d+:R>")


@dataclass(frozen=True)
class Screen:
    text: str = ""
    title: str | None = None  # with a title, or too long for a plain message, the text goes in an embed
    colour: int | None = None
    footer: str | None = None
    items: Sequence[ui.Item[Any]] = ()
    file: discord.File | None = None
    picture: tuple[bytes, str] | None = None  # a PNG for the embed, and what it shows
    lead: str | None = None  # above the embed

    def fields(self) -> dict[str, Any]:
        """The arguments for sending it. No message of the bot's pings anyone."""
        fields: dict[str, Any] = {
            "view": view(self.items),
            "allowed_mentions": discord.AllowedMentions.none(),
        }
        if self.file:
            fields["file"] = self.file
        if self.title is None and length(self.text) <= MAX_CONTENT:
            return fields | {"content": self.text, "embeds": []}
        room = MAX_EMBEDDED - length(self.title or "") - length(self.footer or "")
        embeds = [discord.Embed(description=page, colour=self.colour) for page in _pages(self.text, room)]
        embeds[0].title = self.title
        embeds[-1].set_footer(text=self.footer)
        if self.picture:
            embeds[-1].set_image(url=f"attachment://{PICTURE}")
            png, description = self.picture
            fields["file"] = discord.File(io.BytesIO(png), PICTURE, description=description)
        return fields | {"content": self.lead, "embeds": embeds}

    async def post(self, channel: discord.abc.Messageable, nonce: str | None = None) -> discord.Message:
        """Discord drops a repeat of a recent `nonce`. Links in players' lines do not unfurl."""
        fields = self.fields()
        fields.update(nonce=nonce, suppress_embeds=not fields["embeds"])
        message: discord.Message = await channel.send(**fields)
        return message

    def edit_fields(self) -> dict[str, Any]:
        fields = self.fields()
        if "file" in fields:
            fields["attachments"] = [fields.pop("file")]
        return fields

    async def edit(self, message: discord.PartialMessage) -> None:
        await message.edit(**self.edit_fields())

    @property
    def gist(self) -> str:
        """What stays the same if this is made again later, as after a restart."""
        return _gist(self.title, self.lead or self.text)

    @property
    def looks(self) -> object:
        """Equal for two screens that look the same."""
        return self.text, self.title, self.footer, [item.to_component_dict() for item in self.items]

    def is_shown_by(self, message: discord.Message) -> bool:
        text = message.content or "\n".join(embed.description or "" for embed in message.embeds)
        return self.gist == _gist(message.embeds[0].title if message.embeds else None, text)


def length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def last_that_fit(lines: Sequence[Markup], room: int) -> Sequence[Markup]:
    first = len(lines)
    while first and (room := room - 1 - length(lines[first - 1])) >= 0:
        first -= 1
    return lines[first:]


def private_file(text: str) -> discord.File:
    """For private news that is too long for a message."""
    return discord.File(io.BytesIO(text.encode()), "private.txt")


def _gist(title: str | None, text: str) -> str:
    """The body of a card or a hint moves with the game, but its title and its lead or last line do not."""
    steady = _COUNTDOWN.sub("", text).strip()
    return "\n".join([title, steady.splitlines()[-1] if steady else ""]) if title else steady


def _pages(text: str, room: int) -> list[str]:
    """One for each embed. Only what a whole message has no `room` for is left out."""
    while length(text) > room:
        text = (text.rpartition("\n")[0] or text[: room // 2]) + "…"
    pages = []
    while length(text) > MAX_DESCRIPTION:
        head = text.encode("utf-16-le")[: 2 * MAX_DESCRIPTION].decode("utf-16-le", "ignore")
        pages.append(head.rpartition("\n")[0] or head)
        text = text[len(pages[-1]) :].removeprefix("\n")
    return [*pages, text]
