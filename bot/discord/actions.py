"""What players do, whether by a command or by a click."""

import gzip
import io
from collections.abc import Callable

import discord

from detectors.speech.acts import ASK
from detectors.speech.names import addressed
from games import commands as cmd
from games.commands import Refused
from games.roles import ROLES
from games.settings import Settings

from ..host import seating
from ..host.table import Table
from ..words import plain
from . import house_rules, permissions, private_screens, public_screens
from .controls import MAX_SPOKEN
from .markdown import channel_link, without_ids, words
from .request import Request
from .screen import Screen

DAWN_SECONDS = 15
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
    outbox = request.outboxes[table.id]
    await outbox.feed.tried.wait()
    if table.sheet.closed:  # such as in a private thread, which permissions do not tell
        raise Refused("cannot_post")
    outbox.pings.kick()
    return await _welcome(request, table, "reply.opened")


async def join(request: Request, table: Table) -> Screen:
    await request.think()
    sit_down = request.host.wait_for_seat if table.game else request.host.join
    await sit_down(table, request.user, request.interaction.user.display_name)
    if not table.find(request.user):
        return Screen(words("reply.substitute"))
    return await _welcome(request, table, "reply.joined")


async def _welcome(request: Request, table: Table, key: str) -> Screen:
    """A first DM shows, while there is time to fix it, whether DMs work."""
    welcome = Screen(words("dm.welcome", game=plain(f"game.{table.sheet.kind}"), channel=channel_link(table)))
    closed = not await request.outboxes[table.id].dms.send_once(request.user, welcome)
    return Screen(words.lines(words(key), words("reply.dms_closed") if closed else None))


async def leave(request: Request, table: Table) -> Screen:
    await request.host.leave(table, request.user)
    return Screen(words("reply.left"))


async def begin(request: Request, table: Table) -> Screen:
    require_host(request, table)
    await request.host.begin(table)
    if table.find(request.user):
        return private_screens.card(table, request.player(table))
    return Screen(words("reply.begun"))


async def stop(request: Request, table: Table) -> Screen:
    require_host(request, table)
    await request.host.stop(table, "stopped")
    return Screen(words("reply.stopped"))


def require_host(request: Request, table: Table) -> None:
    if not (
        permissions.is_moderator(request.interaction) or (table.host and table.host.user == request.user)
    ):
        raise Refused("host_only")


async def set_hints(request: Request, table: Table, on: bool) -> Screen:
    await request.host.set_hints(table, request.user, on)
    return Screen(words("reply.hints_on" if on else "reply.hints_off"))


async def vote_menu(request: Request, table: Table) -> Screen:
    player = request.player(table)
    table.dealt.require_voter(player)
    return Screen(items=[private_screens.vote_menu(table, player)])


async def cast(request: Request, table: Table, target: str | None, phase_number: int) -> Screen:
    await table.submit(cmd.Cast(request.player(table), target, phase_number))
    if target is None:
        return Screen(words("reply.withdrawn"))
    return Screen(words("reply.voted", target=public_screens.narrator(table).name(target)))


async def speak(table: Table, line: cmd.Speak | cmd.Haunt) -> Screen:
    """Relay a line: to the table by day, to a team at night, or among those who are out."""
    if len(line.text) > MAX_SPOKEN:
        raise Refused("line_too_long", most=MAX_SPOKEN)
    [said] = await table.submit(line)
    if isinstance(line, cmd.Haunt):
        return Screen(words("reply.haunted"))
    return Screen(words("reply.said" if said.audience is None else "reply.whispered"))


async def say(table: Table, user: int, text: str) -> Screen:
    """A line typed with no form, which cannot show what phase it was written in."""
    game, player = table.dealt, table.member(user).player
    if player not in game.alive:
        return await speak(table, cmd.Haunt(player, without_ids(text, table)))
    just_dawned = game.phase == "day" and game.phase_number > 1 and table.clock() - game.began < DAWN_SECONDS
    warned = f"dawn:{game.players.index(player)}"
    if just_dawned and ROLES[game.roles[player]].team and table.bookmarks.get(warned) != game.phase_number:
        table.bookmarks[warned] = game.phase_number
        raise Refused("dawn")
    return await speak(table, cmd.Speak(player, without_ids(text, table), phase_number=game.phase_number))


async def write_will(request: Request, table: Table, text: str) -> Screen:
    await table.submit(cmd.WriteWill(request.player(table), without_ids(text, table)))
    return Screen(words("reply.will"))


async def ask(request: Request, table: Table, whom: str, question: str) -> Screen:
    game, player, target = table.dealt, request.player(table), find_player(table, whom)
    if game.phase != game.talk_phase:
        raise Refused("ask_later")
    if target == player:
        raise Refused("self_question")
    text = addressed(without_ids(question, table), target, game.players)
    return await speak(table, cmd.Speak(player, text, ASK, target, phase_number=game.phase_number))


async def moderate(request: Request, table: Table, whom: str, action: str) -> Screen:
    if not permissions.is_moderator(request.interaction):
        raise Refused("moderator_only")
    player = find_player(table, whom)
    if action != "unmask":
        await table.submit(cmd.Leave(player) if action == "remove" else cmd.Silence(player, action == "mute"))
        return Screen(words("reply.done"))
    if not table.sheet.settings.masked:
        raise Refused("not_masked")
    if seating.takes_part(table.sheet, request.user):
        raise Refused("moderator_playing")
    await table.submit(cmd.LookBehindMask(player))
    member = table.sheet.members[table.sheet.players.index(player)]
    name = (
        words("reply.an_agent")
        if member.user is None
        else words("reply.a_person", name=member.name, user=member.user)
    )
    return Screen(words("reply.unmasked", player=player, name=name))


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
    if table.sheet.server != request.interaction.guild_id:
        raise Refused("no_such_game")
    if not (table.sheet.holdings(request.user) or permissions.is_manager(request.interaction)):
        raise Refused("export_denied")
    if not table.dealt.closed:
        raise Refused("not_over")
    await request.think()
    name, data = await request.host.studio.export(table, file_format)
    return Screen(words("reply.export", game=table.id), file=attachment(name, data))


def attachment(name: str, data: bytes) -> discord.File:
    if len(data) > MAX_FILE_BYTES:
        name, data = f"{name}.gz", gzip.compress(data, compresslevel=3)
    if len(data) > MAX_FILE_BYTES:
        raise Refused("export_too_large")
    return discord.File(io.BytesIO(data), name)


def find_player(table: Table, typed: str) -> str:
    """An option can hold anything, whatever autocomplete offered: a name, part of one, or a mention."""
    players = table.dealt.players
    typed = without_ids(typed, table).strip()
    for wanted in (typed, typed.removeprefix("@")):
        if exact := [player for player in players if player.casefold() == wanted.casefold()]:
            return exact[0]
    starting = [
        player for player in table.dealt.alive if typed and player.casefold().startswith(typed.casefold())
    ]
    if len(starting) != 1:
        raise Refused("unknown_player")
    return starting[0]
