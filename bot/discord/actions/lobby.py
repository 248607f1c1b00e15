"""Opening, joining, beginning and leaving a table."""

from collections.abc import Callable

from games.engine.commands import Leave, Refused
from games.engine.settings import Settings

from ...host.table import Table
from ...refusals import Cause
from .. import house_rules, permissions
from ..request import Request
from ..screens import private_screens
from ..screens.screen import Screen
from .moderation import require_host
from .playing import card

_DM_REFUSALS = {Cause.DMS_CLOSED: "reply.dms_closed", Cause.BOT_LIMITED: "reply.dms_limited"}


async def start(request: Request, kind: str, choose: Callable[[Settings], Settings]) -> Screen:
    """`choose` makes the host's changes to the server's defaults."""
    interaction, host = request.interaction, request.host
    permissions.require_channel(interaction)
    await request.think()
    place = (interaction.guild_id or 0, interaction.channel_id or 0)
    server = await host.servers.settings(place[0])
    house_rules.require_allowed(interaction, server)
    settings = house_rules.enforced(choose(house_rules.defaults(kind, server)), server, interaction.client)
    table = await host.open_lobby(kind, *place, settings, request.user, interaction.user.display_name)
    link = request.links[table.id]
    await link.feed.tried.wait()
    if rejected := link.feed.rejection:  # such as in a private thread, which permissions do not tell
        raise Refused(
            "cannot_post" if rejected.cause is Cause.NO_ACCESS else "post_refused", code=rejected.code
        )
    link.pings.trigger()
    return await _welcome(request, table, "reply.opened" if table.bookmarks.get("live") else "reply.opening")


async def join(request: Request, table: Table) -> Screen:
    await request.think()
    sit_down = request.host.wait_for_seat if table.game else request.host.join
    await sit_down(table, request.user, request.interaction.user.display_name)
    if not table.find(request.user):
        return await _welcome(request, table, "reply.substitute", "dm.standing_by")
    return await _welcome(request, table, "reply.joined")


async def leave(request: Request, table: Table) -> Screen:
    if table.game and table.occupies(request.user):
        await request.host.departures.call_roll_before(table, Leave(request.player(table)))
    await request.host.departures.leave(table, request.user)
    return request.reply("reply.left")


async def begin(request: Request, table: Table) -> Screen:
    require_host(request, table)
    await request.host.begin(table)
    return card(request, table) if table.find(request.user) else request.reply("reply.begun")


async def set_hints(request: Request, table: Table, on: bool) -> Screen:
    await request.host.set_hints(table, request.user, on)
    return request.reply("reply.hints_on" if on else "reply.hints_off")


async def _welcome(request: Request, table: Table, key: str, dm_key: str = "dm.welcome") -> Screen:
    """A first DM shows, while there is time to fix it, whether DMs work."""
    words, welcome = request.words, private_screens.about_table(table, dm_key)
    rejected = await request.links[table.id].dms.send_once(request.user, welcome)
    if rejected is None:
        return request.reply(key)
    why = words(_DM_REFUSALS.get(rejected.cause, "reply.dms_refused"), code=rejected.code)
    return Screen(words.lines(words(key), why, words("reply.without_dms")))
