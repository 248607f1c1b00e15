"""Giving a lobby a start time, and seeing and cancelling a server's games to come."""

import discord

from games.engine.commands import Refused

from ...host.lobbies.weekly import first_week
from ...host.table import Table
from ...presentation.times import start_times, time_zones
from ...presentation.times.start_times import StartTime
from ...presentation.words import Markup
from ...store.records import Closing, Weekly
from .. import permissions
from ..request import Request
from ..screens.lobby import lobby_screens, schedule_screens
from ..screens.screen import Screen
from .moderation import require_host


async def start_time(
    request: Request, typed: str | None, zone: str | None = None, weekly: bool = False
) -> StartTime | None:
    """A `zone` is remembered. One that is only part of what was `typed` is, if the caller had none."""
    preferences, now = request.host.preferences, request.host.clock.now()
    own = time_zones.find(zone) if zone else await preferences.zone(request.user)
    server = request.interaction.guild_id or 0
    if own and (zone or typed):
        await preferences.remember_zone(request.user, server, own, now)
    if typed is None:
        if weekly:
            raise Refused("weekly_needs_time")
        return None
    when = start_times.parse(typed, own, now, request.words.language)
    if when.zone and not own:
        await preferences.remember_zone(request.user, server, when.zone, now)
    return StartTime(when.moment, when.zone, weekly or when.weekly)


def weekly(request: Request, when: StartTime) -> Weekly | None:
    if not when.weekly:
        return None
    if when.zone is None:
        raise Refused("zone_needed")
    return first_week(when.moment, when.zone, request.user, request.interaction.user.display_name)


def confirmation(request: Request, when: StartTime) -> Markup:
    words, shown = request.words, lobby_screens.start_time(when.moment)
    zone = words("reply.your_zone", zone=when.zone) if when.zone else None
    return words.lines(
        words("reply.scheduled_weekly" if when.weekly else "reply.scheduled", when=shown), zone
    )


async def reschedule(request: Request, table: Table, typed: str) -> Markup:
    require_host(request, table)
    if (when := await start_time(request, typed)) is None:
        raise Refused("time_of_day")
    if when.weekly and table.record.weekly and not _may_end(request, table):
        raise Refused("not_your_schedule")
    await request.host.lobbies.reschedule(table, when.moment, weekly(request, when))
    return confirmation(request, when)


def listing(request: Request, kind: str, note: Markup | None = None) -> Screen:
    tables = [it for it in request.host.schedules(request.interaction.guild_id or 0) if _can_see(request, it)]
    may_call_off = [table for table in tables if _may_call_off(request, table)]
    may_end = [table for table in tables if _may_end(request, table)]
    return schedule_screens.listing(request.words, kind, tables, may_call_off, may_end, note)


async def cancel(request: Request, kind: str, game: int, for_good: bool) -> Screen:
    """Unless it is `for_good`, a weekly game comes back a week later. One that has begun is played out."""
    host = request.host
    table = next((it for it in host.schedules(request.interaction.guild_id or 0) if it.id == game), None)
    if table is None:
        return listing(request, kind, request.words("schedule.gone"))
    if not (_may_end if for_good else _may_call_off)(request, table):
        raise Refused("not_your_schedule")
    by_host = _is_theirs(request, table)
    if for_good:
        await host.lobbies.end_weekly(table)
    key = (
        "schedule.ended" if for_good else "schedule.skipped" if table.record.weekly else "schedule.called_off"
    )
    if table.record.is_sign_up:
        await host.lobbies.close(table, Closing.STOPPED if by_host else Closing.MODERATED, but=request.user)
    return listing(request, kind, request.words(key))


def _is_theirs(request: Request, table: Table) -> bool:
    return any(it and it.user == request.user for it in (table.host, table.record.weekly))


def _may_call_off(request: Request, table: Table) -> bool:
    return table.record.is_sign_up and (
        _is_theirs(request, table) or permissions.is_moderator(request.interaction)
    )


def _may_end(request: Request, table: Table) -> bool:
    """Someone who hosts a weekly game for one week does not decide about the others."""
    owner = table.record.weekly.user if table.record.weekly else None
    return owner is not None and (owner == request.user or permissions.is_moderator(request.interaction))


def _can_see(request: Request, table: Table) -> bool:
    """A game in a channel that is hidden from the caller is hidden too, unless they are in it."""
    guild, member = request.interaction.guild, request.interaction.user
    here = table.record.channel == request.interaction.channel_id
    if here or _is_theirs(request, table) or request.user in table.attending:
        return True
    channel = guild.get_channel_or_thread(table.record.channel) if guild else None
    if channel is None or not isinstance(member, discord.Member):
        return permissions.is_manager(request.interaction)
    held = channel.permissions_for(member)
    is_private_thread = isinstance(channel, discord.Thread) and channel.is_private()
    return held.view_channel and (held.manage_threads or not is_private_thread)
