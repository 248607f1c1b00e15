"""What a host or a moderator does to a table."""

from games.engine import commands as cmd
from games.engine.commands import Refused

from ...host.seats import seating
from ...host.table import Table
from ...presentation.narrator import in_turn
from ...store.records import Onlooker
from .. import permissions, player_names
from ..request import Request
from ..screens.screen import Screen


def require_host(request: Request, table: Table) -> None:
    if not (permissions.is_moderator(request.interaction) or _is_host(request, table)):
        raise Refused("host_only")


async def order(request: Request, table: Table, command: cmd.Command) -> Screen:
    await table.submit(_as_host(request, table, command))
    return request.reply("reply.done")


async def stop(request: Request, table: Table) -> Screen:
    # A second stop must not call off next week.
    if table.record.is_sign_up and table is not request.table_here:
        raise Refused("stop_schedule", kind=table.record.kind)
    await request.host.stop(table, _as_host(request, table, cmd.Abandon("stopped")))
    return request.reply("reply.stopped")


async def moderate(request: Request, table: Table, whom: str, action: str) -> Screen:
    if not permissions.is_moderator(request.interaction):
        raise Refused("moderator_only")
    if action == "remove" and (watcher := _watcher_called(table, whom)):
        await request.host.departures.leave(table, watcher.user)
        return request.reply("watch.removed", name=watcher.name)
    player = player_names.find_player(table, whom)
    playing = seating.takes_part(table.record, request.user)
    if action == "unmask" and not table.record.settings.masked:
        raise Refused("not_masked")
    if action == "unmask" and playing:
        raise Refused("moderator_playing")
    if not playing:
        await request.host.bar(table, request.user)
    if action == "unmask":
        return await _unmask(request, table, player)
    if action == "remove":
        await request.host.departures.remove(table, _as_moderator(request, table, cmd.Leave(player)), player)
    else:
        await table.submit(_as_moderator(request, table, cmd.Mute(player, action == "mute")))
    return request.reply("reply.done")


async def _unmask(request: Request, table: Table, player: str) -> Screen:
    await table.submit(cmd.Unmask(player))
    words = request.words
    holders = (
        words("reply.an_agent") if it.user is None else words("reply.a_person", name=it.name, user=it.user)
        for it in table.record.holders_of(player)
    )
    return request.reply("reply.unmasked", player=player, name=in_turn(words, holders))


def _watcher_called(table: Table, typed: str) -> Onlooker | None:
    """By their whole name or a mention. A player of that name comes first."""
    name = typed.strip().casefold()
    if name in (player.casefold() for player in table.dealt.players):
        return None
    return next((it for it in table.record.watchers if name in (it.name.casefold(), f"<@{it.user}>")), None)


def _is_host(request: Request, table: Table) -> bool:
    return table.host is not None and table.host.user == request.user


def _as_host(request: Request, table: Table, command: cmd.Command) -> cmd.Order:
    require_host(request, table)
    return cmd.Order(command, "host") if _is_host(request, table) else _as_moderator(request, table, command)


def _as_moderator(request: Request, table: Table, command: cmd.Command) -> cmd.Order:
    if not seating.takes_part(table.record, request.user):
        return cmd.Order(command, "moderator")
    seat = None if table.record.settings.masked else table.find(request.user)
    return cmd.Order(command, "playing_moderator", seat.player if seat else None)
