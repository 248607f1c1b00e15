"""Narrating and spectating."""

from games.engine.commands import Refused

from ...host.seats import routing, watching
from ...host.table import Table
from ..lines import relay
from ..request import Request
from ..screens import private_screens
from ..screens.screen import Screen
from .moderation import require_host


async def narrate(request: Request, table: Table) -> Screen:
    require_host(request, table)
    await request.think()
    await watching.narrate(request.host.seats, table, request.user, request.interaction.user.display_name)
    return await _welcome(request, table, "watch.narrating")


async def spectate(request: Request, table: Table) -> Screen:
    await request.think()
    await watching.spectate(request.host.seats, table, request.user, request.interaction.user.display_name)
    return await _welcome(request, table, "watch.spectating")


async def write(request: Request, table: Table, text: str) -> Screen:
    """A narrator's line for the table, or a spectator's for those who are out."""
    if not table.record.watcher(request.user):
        raise Refused("not_watching")
    await request.require_may_speak(table)
    return await relay.deliver(table, routing.destination(table, request.user).command(text))


async def _welcome(request: Request, table: Table, key: str) -> Screen:
    words = request.words
    rejected = await request.links[table.id].dms.send_once(
        request.user, private_screens.about_table(table, f"{key}_dm")
    )
    return Screen(words.lines(words(key), words("watch.without_dms") if rejected else None))
