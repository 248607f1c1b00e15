"""Opening, changing, joining, beginning and leaving a table."""

from collections.abc import Callable
from dataclasses import replace

from games.engine.commands import Leave, Refused
from games.engine.settings import Settings

from ...host.lobbies import attendance
from ...host.lobbies.channels import GATHERING_SECONDS
from ...host.lobbies.news import News
from ...host.table import Table
from ...presentation.times.start_times import StartTime
from ...presentation.words import Markup
from ...refusals import Cause
from ...store.records import TableRecord
from .. import house_rules, permissions
from ..components.controls import button
from ..request import Request
from ..screens import private_screens
from ..screens.lobby import lobby_screens
from ..screens.screen import Screen
from . import scheduling
from .moderation import require_host
from .playing import card


async def start(
    request: Request, kind: str, choose: Callable[[Settings], Settings], when: StartTime | None = None
) -> Screen:
    """`choose` makes the host's changes to the server's defaults."""
    table = await _open(request, kind, choose, when)
    request.links[table.id].pings.trigger()
    if when and table.live_message:
        return await _welcome(request, table, scheduling.confirmation(request, when), "dm.signed_up")
    return await _opened(request, table)


async def rematch(request: Request, last: Table) -> Screen:
    """The first to press opens the lobby, and the others join it."""
    host, kind = request.host, last.record.kind
    if (here := request.table_here) and here.game is None and here.record.kind == kind:
        return await join(request, here)
    table = await _open(request, kind, lambda _: last.record.settings)
    players = await host.preferences.taking_rematch_calls(host.rematches.to_call(last, request.user))
    free = [user for user in players if host.seats.is_free(user, table.record)]
    await host.lobbies.tell(table, News.REMATCH, free)
    request.links[table.id].pings.trigger()
    return await _opened(request, table)


async def configure(request: Request, table: Table, settings: Settings) -> None:
    require_host(request, table)
    server = await request.host.servers.settings(table.record.server)
    settings = house_rules.enforced(settings, server, request.interaction.client)
    _require_not_in_another(request, table, replace(table.record, settings=settings))
    await request.host.lobbies.configure(table, settings)


async def remove(request: Request, table: Table, user: int) -> Markup:
    require_host(request, table)
    if user == request.user:
        raise Refused("remove_self")
    name = attendance.everyone(table.record).get(user)
    await request.host.lobbies.remove(table, user)
    if table.record.settings.masked:
        return request.words("reply.removed_masked")
    return request.words("reply.removed", name=name) if name else request.words("reply.removed_nobody")


async def join(request: Request, table: Table) -> Screen:
    await request.think()
    host, words = request.host, request.words
    sit_down = host.wait_for_seat if table.game else host.lobbies.join
    await sit_down(table, request.user, request.interaction.user.display_name)
    if request.user in attendance.waiting(table.record):
        if table.game:
            return await _welcome(request, table, words("reply.substitute"), "dm.standing_by")
        return await _welcome(request, table, words("reply.waiting"), "dm.waiting")
    if (starts := table.record.starts) is not None:
        signed_up = words("reply.signed_up", when=lobby_screens.start_time(starts))
        return await _welcome(request, table, signed_up, "dm.signed_up")
    return await _welcome(request, table, words("reply.joined"))


async def leave(request: Request, table: Table) -> Screen:
    if table.game and table.occupies(request.user):
        await request.host.departures.remove_absent_before(table, Leave(request.player(table)))
    await request.host.departures.leave(table, request.user)
    return request.reply("reply.left")


async def begin(request: Request, table: Table, confirmed: bool) -> Screen:
    """Long before its start time, a slip of the thumb would deal to people who are not there."""
    require_host(request, table)
    table.require_lobby()
    starts = table.record.starts
    if starts and starts - table.clock.now() > GATHERING_SECONDS and not confirmed:
        question = request.words("reply.begin_early", when=lobby_screens.start_time(starts))
        return Screen(question, items=[button("begin", table, "now", label="begin_now")])
    _require_not_in_another(request, table, replace(table.record, starts=None))
    await request.host.lobbies.begin(table)
    return card(request, table) if table.find(request.user) else request.reply("reply.begun")


async def set_hints(request: Request, table: Table, on: bool) -> Screen:
    await request.host.set_hints(table, request.user, on)
    return request.reply("reply.hints_on" if on else "reply.hints_off")


async def _open(
    request: Request, kind: str, choose: Callable[[Settings], Settings], when: StartTime | None = None
) -> Table:
    interaction, host = request.interaction, request.host
    permissions.require_channel(interaction)
    await request.think()
    place = (interaction.guild_id or 0, interaction.channel_id or 0)
    server = await host.servers.settings(place[0])
    house_rules.require_allowed(interaction, server)
    settings = house_rules.for_new_lobby(choose(house_rules.defaults(kind, server)), server, interaction)
    starts, weekly = (when.moment, scheduling.weekly(request, when)) if when else (None, None)
    table = await host.open_lobby(
        kind, *place, settings, request.user, interaction.user.display_name, starts, weekly
    )
    request.wording = table.wording
    feed = request.links[table.id].feed
    await feed.tried.wait()
    if rejected := feed.rejection:  # such as in a private thread, which permissions do not tell
        raise Refused(
            "cannot_post" if rejected.cause is Cause.NO_ACCESS else "post_refused", code=rejected.code
        )
    return table


def _require_not_in_another(request: Request, table: Table, record: TableRecord) -> None:
    """Or a host who turns their own table into a quick game, as `record`, would lose their seat at it."""
    if table.find(request.user):
        request.host.seats.require_no_rival(request.user, record, but=table)


async def _opened(request: Request, table: Table) -> Screen:
    key = "reply.opened" if table.live_message else "reply.opening"
    return await _welcome(request, table, request.words(key))


async def _welcome(request: Request, table: Table, reply: Markup, dm_key: str = "dm.welcome") -> Screen:
    """A first DM shows, while there is time to fix it, whether DMs work."""
    words, welcome = request.words, private_screens.about_table(table, dm_key)
    dms = request.links[table.id].dms
    send = dms.send_once if table.record.is_sign_up else dms.welcome  # reminders have no other way to come
    rejected = await send(request.user, welcome)
    if rejected is None:
        return Screen(reply)
    why = private_screens.without_dms(words, rejected.cause, rejected.code)
    without = words("reply.without_reminders") if table.record.is_sign_up else None
    return Screen(words.lines(reply, why, without))
