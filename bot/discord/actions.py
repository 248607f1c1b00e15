"""What players do, whether by a command or by a click."""

import gzip
import io
from collections.abc import Callable

import discord

from detectors.speech.acts import ASK
from games.engine import commands as cmd
from games.engine.commands import Refused
from games.engine.settings import Settings

from ..host import routing, seating
from ..host.table import Table
from ..presentation.words import plain
from ..refusals import Cause
from . import house_rules, permissions, player_names, relay
from .request import Request
from .screens import private_screens, public_screens
from .screens.markdown import channel_link, without_ids, words
from .screens.screen import Screen

MAX_FILE_BYTES = 10 * 2**20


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
        return Screen(words("reply.substitute"))
    return await _welcome(request, table, "reply.joined")


async def _welcome(request: Request, table: Table, key: str) -> Screen:
    """A first DM shows, while there is time to fix it, whether DMs work."""
    welcome = Screen(
        words("dm.welcome", game=plain(f"game.{table.record.kind}"), channel=channel_link(table))
    )
    rejected = await request.links[table.id].dms.send_once(request.user, welcome)
    if rejected is None:
        return Screen(words(key))
    why = {Cause.DMS_CLOSED: "dms_closed", Cause.BOT_LIMITED: "dms_limited"}.get(
        rejected.cause, "dms_refused"
    )
    return Screen(
        words.lines(words(key), words(f"reply.{why}", code=rejected.code), words("reply.without_dms"))
    )


async def leave(request: Request, table: Table) -> Screen:
    await request.host.departures.leave(table, request.user)
    return Screen(words("reply.left"))


async def begin(request: Request, table: Table) -> Screen:
    require_host(request, table)
    await request.host.begin(table)
    if table.find(request.user):
        return card(request, table)
    return Screen(words("reply.begun"))


async def stop(request: Request, table: Table) -> Screen:
    await request.host.stop(table, as_host(request, table, cmd.Abandon("stopped")))
    return Screen(words("reply.stopped"))


def require_host(request: Request, table: Table) -> None:
    if not (
        permissions.is_moderator(request.interaction) or (table.host and table.host.user == request.user)
    ):
        raise Refused("host_only")


def as_host(request: Request, table: Table, command: cmd.Command) -> cmd.Order:
    require_host(request, table)
    is_host = table.host is not None and table.host.user == request.user
    return cmd.Order(command, "host") if is_host else _as_moderator(request, table, command)


def _as_moderator(request: Request, table: Table, command: cmd.Command) -> cmd.Order:
    if not seating.takes_part(table.record, request.user):
        return cmd.Order(command, "moderator")
    seat = None if table.record.settings.masked else table.find(request.user)
    return cmd.Order(command, "playing_moderator", seat.player if seat else None)


def card(request: Request, table: Table) -> Screen:
    link = request.links.get(table.id)
    phase_number, notice = link.dms.latest_notices.get(request.user, (0, None)) if link else (0, None)
    current = notice if phase_number == table.dealt.phase_number else None
    return private_screens.card(table, request.player(table), current)


async def set_hints(request: Request, table: Table, on: bool) -> Screen:
    await request.host.set_hints(table, request.user, on)
    return Screen(words("reply.hints_on" if on else "reply.hints_off"))


async def vote_menu(request: Request, table: Table) -> Screen:
    player = request.player(table)
    table.dealt.require_voter(player)
    return Screen(items=[private_screens.vote_menu(table, player)])


async def vote_by_name(request: Request, table: Table, typed: str) -> Screen:
    """When the name fits several, the voter picks from those."""
    game, voter = table.dealt, request.player(table)
    if typed.strip().casefold() == private_screens.NOBODY and typed.strip() not in game.players:
        return await cast(request, table, None, game.phase_number)
    game.require_voter(voter)
    fitting = player_names.fitting(table, typed)
    if len(fitting) > 1 and (allowed := [player for player in fitting if player in game.targets(voter)]):
        return Screen(words("reply.which"), items=[private_screens.vote_menu(table, voter, allowed)])
    return await cast(request, table, player_names.find_player(table, typed), game.phase_number)


async def cast(
    request: Request, table: Table, target: str | None, phase_number: int, ability: str | None = None
) -> Screen:
    command = cmd.Cast(request.player(table), target, phase_number, ability)
    if table.would_end_phase(command):  # a majority must not rest on someone who has left the server
        await request.host.departures.call_roll(table)
    await table.submit(command)
    if target is None:
        return Screen(words("reply.withdrawn"))
    return Screen(words("reply.voted", target=public_screens.narrator(table).name(target)))


async def say(request: Request, text: str) -> Screen:
    """A line typed with no form, which cannot show whom it was written for."""
    route = routing.route(
        request.host.seats, request.user, request.host.table_in(request.interaction.channel_id or 0)
    )
    if not route.certain:
        return relay.hold(text, route.destinations)
    [to] = route.destinations
    await request.require_voice(to.table)
    return await relay.deliver(to.table, to.command(text))


async def send_held(request: Request, table: Table, room: str) -> Screen:
    """If the audience has changed since the button was offered, the writer is asked again."""
    held, seats = request.interaction.message, request.host.seats
    if held is None or (key := f"sent:{held.id}") in table.bookmarks:
        raise Refused("already_sent")
    text = relay.held_text(held)
    table.bookmarks[key] = 1  # at once, against a double click
    try:
        await request.require_voice(table)
        to = routing.destination(table, request.user)
        request.replaces_source = True
        if to.room == room:
            return await relay.deliver(
                table, to.command(text), {key: 1} | routing.confirmation(seats, request.user)
            )
    except Exception:
        request.replaces_source = False  # the line stays, to be sent later
        del table.bookmarks[key]
        raise
    del table.bookmarks[key]
    return relay.hold(text, [to])


async def write_will(request: Request, table: Table, text: str) -> Screen:
    await request.require_voice(table)
    await table.submit(cmd.WriteWill(request.player(table), without_ids(text, table)))
    return Screen(words("reply.will"))


async def ask(request: Request, table: Table, whom: str, question: str) -> Screen:
    game, player, target = table.dealt, request.player(table), player_names.find_player(table, whom)
    if game.phase != game.talk_phase:
        raise Refused("ask_later")
    if target == player:
        raise Refused("self_question")
    text = player_names.question(without_ids(question, table), target, table)
    return await relay.deliver(table, cmd.Speak(player, text, ASK, target, phase_number=game.phase_number))


async def moderate(request: Request, table: Table, whom: str, action: str) -> Screen:
    if not permissions.is_moderator(request.interaction):
        raise Refused("moderator_only")
    player = player_names.find_player(table, whom)
    playing = seating.takes_part(table.record, request.user)
    if action == "unmask" and not table.record.settings.masked:
        raise Refused("not_masked")
    if action == "unmask" and playing:
        raise Refused("moderator_playing")
    if not playing:
        await request.host.bar(table, request.user)
    if action == "unmask":
        return await _unmask(table, player)
    if action == "remove":
        await request.host.departures.remove(table, _as_moderator(request, table, cmd.Leave(player)), player)
    else:
        await table.submit(_as_moderator(request, table, cmd.Mute(player, action == "mute")))
    return Screen(words("reply.done"))


async def _unmask(table: Table, player: str) -> Screen:
    await table.submit(cmd.Unmask(player))
    holders = (
        words("reply.an_agent") if it.user is None else words("reply.a_person", name=it.name, user=it.user)
        for it in table.record.holders_of(player)
    )
    return Screen(words("reply.unmasked", player=player, name=words.join(holders, words("end.then"))))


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
    if not (table.record.holdings(request.user) or permissions.is_manager(request.interaction)):
        raise Refused("export_denied")
    if not table.dealt.closed:
        raise Refused("not_over")
    await request.think()
    name, data = await request.host.recaps.export(table, file_format)
    return Screen(words("reply.export", game=table.id), file=attachment(name, data))


def attachment(name: str, data: bytes) -> discord.File:
    if len(data) > MAX_FILE_BYTES:
        name, data = f"{name}.gz", gzip.compress(data, compresslevel=3)
    if len(data) > MAX_FILE_BYTES:
        raise Refused("export_too_large")
    return discord.File(io.BytesIO(data), name)
