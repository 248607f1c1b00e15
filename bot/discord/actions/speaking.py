"""Lines that come by a command, a menu or a held line's button."""

from collections.abc import Sequence

from detectors.speech.acts import ASK
from games.engine.commands import Refused, Speak

from ...host.seats import routing
from ...host.seats.routing import Destination
from ...host.table import Table
from ...presentation import menus
from .. import player_names
from ..lines import private_lines, relay
from ..lines.private_lines import PrivateLine
from ..request import Request
from ..screens import private_screens
from ..screens.markdown import narrator, without_ids
from ..screens.screen import Screen


async def say(request: Request, text: str) -> Screen:
    """A line typed with no form, which cannot show whom it was written for."""

    async def send(to: Destination) -> Screen:
        await request.require_may_speak(to.table)
        return await relay.deliver(to.table, to.command(text))

    return (await PrivateLine(request.host, request.user, text, send, request.table_here).take()).screen


async def say_in_form(request: Request, table: Table, line: Speak) -> Screen:
    """The form has shown whom it is for."""
    await request.require_may_speak(table)
    if line.phase_number != table.dealt.phase_number:
        raise Refused("game_over" if table.dealt.end else "phase_over")
    private = PrivateLine(request.host, request.user, line.text, lambda _: relay.deliver(table, line), table)
    return (await private.take_for(routing.destination(table, request.user))).screen


async def send_held(request: Request, table: Table, room: str) -> Screen:
    """If the audience has changed since the button was offered, the writer is asked again."""
    await request.require_may_speak(table)
    held, to = request.interaction.message, routing.destination(table, request.user)
    if held is None or (key := f"sent:{held.id}") in table.bookmarks:
        raise Refused("already_sent")
    text = relay.held_text(held)
    if to.room != room:
        return relay.hold(text, [to])
    table.bookmarks[key] = 1  # at once, against a double click
    try:
        confirmed = routing.confirmation(request.host.seats, request.user)
        said = await relay.deliver(table, to.command(text), {key: 1} | confirmed)
    except Exception:
        del table.bookmarks[key]
        raise
    return await private_lines.follow_said(request.host, to, text, said)


async def ask(request: Request, table: Table, whom: str, question: str) -> Screen:
    game, player, target = table.dealt, request.player(table), player_names.find_player(table, whom)
    if game.phase != game.talk_phase:
        raise Refused("ask_later")
    if target == player:
        raise Refused("self_question")
    text = player_names.question(without_ids(question, table), target, table)
    return await relay.deliver(table, Speak(player, text, ASK, target, phase_number=game.phase_number))


async def answer_sentence_menu(request: Request, table: Table, answers: Sequence[str]) -> Screen:
    step = menus.sentence_step(narrator(table, styled=False), request.player(table), answers)
    if isinstance(step, Speak):
        return await relay.deliver(table, step)
    return Screen(items=[private_screens.question_menu(table, "topic", step, answers)])
