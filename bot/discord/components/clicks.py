"""What each button, menu and form does."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from detectors.speech import grammar
from games.engine import commands as cmd
from games.engine.commands import Refused
from games.engine.events import Say

from ...host.lie_report import recap
from ...host.table import Table
from ...presentation.words import plain
from ...store import holdings
from .. import actions, relay
from ..request import Answer, Request
from ..screens import private_screens, public_screens
from ..screens.markdown import words
from ..screens.screen import Screen
from .controls import MAX_OPTIONS, Control, Field, form, menu, seat_options


@dataclass(frozen=True)
class Click:
    request: Request
    table: Table
    control: Control
    values: list[str]  # a menu's choices, or a form's text

    @property
    def player(self) -> str:
        return self.request.player(self.table)

    def seat(self, number: str) -> str:
        return self.table.record.players[int(number)]


Handler = Callable[[Click], Awaitable[Answer]]
_HANDLERS: dict[str, tuple[Handler, bool]] = {}


def on(action: str, *, this_phase: bool = False) -> Callable[[Handler], Handler]:
    """With `this_phase`, a control left over from an earlier phase is refused."""

    def register(handler: Handler) -> Handler:
        _HANDLERS[action] = handler, this_phase
        return handler

    return register


async def handle(request: Request, control: Control) -> Answer:
    table = await request.host.table(control.game)
    handler, this_phase = _HANDLERS[control.action]
    elsewhere = request.interaction.guild_id and request.interaction.channel_id != table.record.channel
    if elsewhere and control.action not in ("send", "discard"):  # made for another database's game
        raise Refused("no_such_game")
    if this_phase and control.phase_number != table.dealt.phase_number:
        raise Refused("game_over" if table.dealt.end else "phase_over")
    data: Any = request.interaction.data
    typed = [row["component"]["value"] for row in data.get("components", ())]
    return await handler(Click(request, table, control, typed or data.get("values", [])))


@on("join")
async def _join(click: Click) -> Answer:
    return await actions.join(click.request, click.table)


@on("leave")
async def _leave(click: Click) -> Answer:
    if click.table.game:  # a late click on the lobby's button must not cost a seat in the game
        raise Refused("already_begun")
    return await actions.leave(click.request, click.table)


@on("begin")
async def _begin(click: Click) -> Answer:
    return await actions.begin(click.request, click.table)


@on("hints")
async def _toggle_hints(click: Click) -> Answer:
    return await actions.set_hints(
        click.request, click.table, not click.table.member(click.request.user).hints
    )


@on("role")
async def _role(click: Click) -> Answer:
    return actions.card(click.request, click.table)


@on("hint")
async def _hint(click: Click) -> Answer:
    hint_service = click.request.host.services(click.table).hint_service
    return private_screens.hint(click.table, await hint_service.hint(click.player))


@on("vote", this_phase=True)
async def _vote(click: Click) -> Answer:
    return await actions.vote_menu(click.request, click.table)


@on("cast", this_phase=True)
async def _cast(click: Click) -> Answer:
    target = None if click.values[0] == private_screens.NOBODY else click.seat(click.values[0])
    control = click.control
    return await actions.cast(
        click.request, click.table, target, control.phase_number, control.argument or None
    )


@on("send")
async def _send(click: Click) -> Answer:
    return await actions.send_held(click.request, click.table, click.control.argument)


@on("discard")
async def _discard(click: Click) -> Answer:
    click.request.replaces_source = True
    return Screen(words("reply.discarded"))


@on("skip")
async def _skip(click: Click) -> Answer:
    click.request.host.services(click.table).phase_clock.skip(click.request.user, click.control.phase_number)
    return Screen(words("reply.skipped"))


@on("speak", this_phase=True)
async def _speak(click: Click) -> Answer:
    game = click.table.dealt
    game.require_speaker(click.player)
    return form(
        Control.of("spoken", click.table),
        plain("button.whisper" if game.phase == "night" else "button.speak"),
    )


@on("answer", this_phase=True)
async def _answer(click: Click) -> Answer:
    line, seat = click.control.argument.split(",")
    if click.player != click.seat(seat):
        raise Refused("not_asked", player=click.seat(seat))
    click.table.dealt.require_speaker(click.player)
    question = click.table.dealt.line(int(line))
    return form(Control.of("spoken", click.table, line), question.text if question else plain("button.speak"))


@on("spoken")
async def _spoken(click: Click) -> Answer:
    control, text = click.control, click.values[0]
    reply_to = int(control.argument) if control.argument else None
    line = cmd.Speak(click.player, text, reply_to=reply_to, phase_number=control.phase_number)
    return await relay.deliver(click.table, line)


@on("topic", this_phase=True)
async def _topic(click: Click) -> Answer:
    game, number = click.table.dealt, int(click.values[0])
    game.require_speaker(click.player)
    topic = grammar.menu(game.name)[number]
    if not topic.needs_target:
        return _sentences(click, number, "")
    others = seat_options(click.table, (other for other in game.alive if other != click.player))
    return Screen(
        words.text(topic.label),
        items=[menu(Control.of("about", click.table, number), plain("menu.about"), others)],
    )


@on("about", this_phase=True)
async def _about(click: Click) -> Answer:
    return _sentences(click, int(click.control.argument), click.values[0])


def _sentences(click: Click, number: int, seat: str) -> Screen:
    topic = grammar.menu(click.table.record.kind)[number]
    options = enumerate(topic.sentences(click.seat(seat) if seat else None))
    control = Control.of("sentence", click.table, f"{number},{seat}")
    return Screen(words.text(topic.label), items=[menu(control, plain("menu.sentence"), options)])


@on("sentence", this_phase=True)
async def _sentence(click: Click) -> Answer:
    number, seat = click.control.argument.split(",")
    topic, target = grammar.menu(click.table.record.kind)[int(number)], click.seat(seat) if seat else None
    text = topic.sentences(target)[int(click.values[0])]
    line = cmd.Speak(click.player, text, topic.act, target, phase_number=click.control.phase_number)
    return await relay.deliver(click.table, line)


@on("guess")
async def _guess(click: Click) -> Answer:
    if click.table.dealt.closed:
        raise Refused("guessing_over")
    return private_screens.guess(click.table, click.player)


@on("guessed")
async def _guessed(click: Click) -> Answer:
    await click.table.submit(cmd.GuessAgents(click.player, tuple(map(click.seat, click.values))))
    return Screen(words("reply.guessed"))


def _own_lines(click: Click) -> list[Say]:
    table = click.table
    return holdings.lines_of(table.member(click.request.user), table.dealt, table.record)


@on("lies")
async def _lies(click: Click) -> Answer:
    return private_screens.lies(click.table, _own_lines(click), int(click.control.argument or 0))


@on("marked")
async def _marked(click: Click) -> Answer:
    """A menu holds one page of a player's lines, so their marks on other pages stay."""
    table, page = click.table, int(click.control.argument.split(",")[0])
    own = [line.id for line in _own_lines(click) if line.id is not None]
    on_page = own[page * MAX_OPTIONS : (page + 1) * MAX_OPTIONS]
    before = table.dealt.marks.get(click.player, ())
    lies = tuple(line for line in own if (str(line) in click.values if line in on_page else line in before))
    await table.submit(cmd.MarkLies(click.player, lies))
    return Screen(words("reply.marked", count=len(lies)))


@on("recap")
async def _recap(click: Click) -> Answer:
    await click.request.think()
    return public_screens.recap(click.table, await recap(click.request.host, click.table))


@on("again")
async def _again(click: Click) -> Answer:
    return await actions.start(click.request, click.table.record.kind, lambda _: click.table.record.settings)


@on("will")
async def _will(click: Click) -> Answer:
    written = Field("line", plain("button.will"), click.table.dealt.wills.get(click.player))
    return form(Control.of("willed", click.table), plain("button.will"), [written])


@on("willed")
async def _willed(click: Click) -> Answer:
    return await actions.write_will(click.request, click.table, click.values[0])


@on("export")
async def _export(click: Click) -> Answer:
    return await actions.export(click.request, click.table, "html")
