"""What the controls of a running game do."""

from games.engine.commands import Refused, Speak

from ...host.seats import seating
from ..actions import claiming, playing, speaking
from ..delivery.private.alerts import alerts_key
from ..request import Answer
from ..screens import claim_screens, private_screens, watcher_screens
from .controls import Control, Field, form
from .handlers import Click, Handlers

handlers = Handlers()


@handlers.on("role")
async def _role(click: Click) -> Answer:
    table, user = click.table, click.request.user
    if watcher := table.record.watcher(user):
        return watcher_screens.sheet(table, watcher)
    if not (table.dealt.end or seating.takes_part(table.record, user)):
        return watcher_screens.ways_in(table)
    return playing.card(click.request, table)


@handlers.on("ready", this_phase=True)
async def _ready(click: Click) -> Answer:
    return await playing.toggle_ready(click.request, click.table, click.control.phase_number)


@handlers.on("alerts")
async def _alerts(click: Click) -> Answer:
    table, key = click.table, alerts_key(click.request.user)
    table.dealt.require_alive(click.player)
    await table.bookmark({key: 0 if table.bookmarks.get(key) else table.dealt.phase_number})
    click.request.links[table.id].alerts.changed()
    return click.request.reply("alert.on" if table.bookmarks[key] else "alert.off")


@handlers.on("hint")
async def _hint(click: Click) -> Answer:
    hints = click.request.host.services(click.table).hint_service
    hint = await hints.hint(click.player)
    click.request.links[click.table.id].hints.answered(click.request.interaction, hint)
    return private_screens.hint(click.table, hint)


@handlers.on("cast", this_phase=True)
async def _cast(click: Click) -> Answer:
    ability, *answers = click.answers
    if not click.control.argument:  # a menu from before an upgrade, when a seat had one action
        ability, answers = click.table.dealt.require_actions(click.player)[0].ability, click.values
    return await playing.answer_menu(click.request, click.table, ability, answers)


@handlers.on("topic", this_phase=True)
async def _topic(click: Click) -> Answer:
    return await speaking.answer_sentence_menu(click.request, click.table, click.answers)


@handlers.on("send", anywhere=True)
async def _send(click: Click) -> Answer:
    click.request.replaces_source = False  # if it is refused, the line stays to be sent later
    answer = await speaking.send_held(click.request, click.table, click.control.argument)
    click.request.replaces_source = True
    return answer


@handlers.on("discard", anywhere=True)
async def _discard(click: Click) -> Answer:
    click.request.replaces_source = True
    return click.request.reply("reply.discarded")


@handlers.on("withdraw")
async def _withdraw(click: Click) -> Answer:
    target = None if click.values[0] == claim_screens.EVERYTHING else click.seat(click.values[0])
    return await claiming.withdraw(click.request, click.table, target)


@handlers.on("skip")
async def _skip(click: Click) -> Answer:
    click.request.host.services(click.table).phase_clock.skip(click.request.user, click.control.phase_number)
    return click.request.reply("reply.skipped")


@handlers.on("speak", this_phase=True)
async def _speak(click: Click) -> Answer:
    game = click.table.dealt
    game.require_speaker(click.player)
    title = "button.speak" if game.audience(click.player) is None else "button.whisper"
    return _line_form(click, click.request.words.unstyled(title))


@handlers.on("answer", this_phase=True)
async def _answer(click: Click) -> Answer:
    game, (line, seat) = click.table.dealt, click.answers
    if click.player != click.seat(seat):
        raise Refused("not_asked", player=click.seat(seat))
    game.require_speaker(click.player)
    question = game.line(int(line))
    return _line_form(
        click, question.text if question else click.request.words.unstyled("button.speak"), line
    )


def _line_form(click: Click, title: str, reply_to: str = "") -> Answer:
    field = Field("line", click.request.words.unstyled("menu.line"))
    return form(Control.of("spoken", click.table, reply_to), title, [field])


@handlers.on("spoken")
async def _spoken(click: Click) -> Answer:
    control = click.control
    reply_to = int(control.argument) if control.argument else None
    line = Speak(click.player, click.values[0], reply_to=reply_to, phase_number=control.phase_number)
    return await speaking.say_in_form(click.request, click.table, line)


@handlers.on("will")
async def _will(click: Click) -> Answer:
    title = click.request.words.unstyled("button.will")
    written = Field("line", title, click.table.dealt.wills.get(click.player))
    return form(Control.of("willed", click.table), title, [written])


@handlers.on("willed")
async def _willed(click: Click) -> Answer:
    return await playing.write_will(click.request, click.table, click.values[0])
