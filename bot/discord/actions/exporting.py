"""A finished game as a file in Discord."""

import gzip
import io

import discord

from games.engine.commands import Refused

from ...host.table import Table
from .. import permissions
from ..request import Request
from ..screens.screen import Screen

MAX_FILE_BYTES = 10 * 2**20


async def export_one(request: Request, kind: str, number: int | None, file_format: str) -> Screen:
    """The numbered game, or else the caller's latest in this server."""
    archive, server = request.host.archive, request.interaction.guild_id or 0
    number = number or await archive.latest(kind, server, request.user)
    if number is None and permissions.is_manager(request.interaction):
        number = await archive.latest(kind, server, None)
    if number is None:
        raise Refused("no_finished_game")
    return await export(request, await request.host.table(number), file_format)


async def export(request: Request, table: Table, file_format: str) -> Screen:
    if table.record.server != request.interaction.guild_id:
        raise Refused("no_such_game")
    narrated = table.record.narrator and table.record.narrator.user == request.user
    if not (table.record.holdings(request.user) or narrated or permissions.is_manager(request.interaction)):
        raise Refused("export_denied")
    if not table.dealt.closed:
        raise Refused("not_over")
    await request.think()
    name, data = await request.host.recaps.export(table, file_format)
    return Screen(request.words("reply.export", game=table.id), file=attachment(name, data))


def attachment(name: str, data: bytes) -> discord.File:
    if len(data) > MAX_FILE_BYTES:
        name, data = f"{name}.gz", gzip.compress(data, compresslevel=3)
    if len(data) > MAX_FILE_BYTES:
        raise Refused("export_too_large")
    return discord.File(io.BytesIO(data), name)
