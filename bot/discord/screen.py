"""The contents of one Discord message."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from .controls import view

PICTURE = "suspicion.png"
MAX_CONTENT = 2000
MAX_DESCRIPTION = 4096


@dataclass(frozen=True)
class Screen:
    text: str = ""
    title: str | None = None  # with a title, the text goes in an embed
    colour: int | None = None
    footer: str | None = None
    items: Sequence[ui.Item[Any]] = ()
    file: discord.File | None = None
    picture: tuple[bytes, str] | None = None  # a PNG for the embed, and what it shows

    def fields(self) -> dict[str, Any]:
        """The arguments for sending or editing. No message of the bot's pings anyone."""
        fields: dict[str, Any] = {
            "view": view(self.items),
            "allowed_mentions": discord.AllowedMentions.none(),
        }
        if self.file:
            fields["file"] = self.file
        if self.title is None:
            return fields | {"content": _fitted(self.text, MAX_CONTENT), "embeds": []}
        embed = discord.Embed(
            title=self.title, description=_fitted(self.text, MAX_DESCRIPTION), colour=self.colour
        )
        if self.picture:
            embed.set_image(url=f"attachment://{PICTURE}")
            png, description = self.picture
            fields["file"] = discord.File(io.BytesIO(png), PICTURE, description=description)
        return fields | {"content": None, "embeds": [embed.set_footer(text=self.footer)]}

    async def post(self, channel: discord.abc.Messageable, nonce: str | None = None) -> discord.Message:
        """Discord drops a repeat of a recent `nonce`. Links in players' lines do not unfurl."""
        fields = self.fields()
        fields.update(nonce=nonce, suppress_embeds=self.title is None)
        message: discord.Message = await channel.send(**fields)
        return message

    async def edit(self, message: discord.PartialMessage) -> None:
        fields = self.fields()
        if "file" in fields:
            fields["attachments"] = [fields.pop("file")]
        await message.edit(**fields)


def length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _fitted(text: str, most: int) -> str:
    while length(text) > most:
        text = (text.rpartition("\n")[0] or text[: most // 2]) + "…"
    return text
