"""One game on the screen: it follows the table, and turns keys into commands."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Static

from detectors.speech import grammar
from detectors.speech.acts import ASK
from games.engine import events as ev
from games.engine.commands import Cast, Refused, Speak

from ..store.database import StoreError
from . import panels
from .chat import Chat
from .composer import Composer
from .menu import Choice, Menu
from .seat import Seat
from .styling import RED, styled, words

DRAW_SECONDS = 0.08  # events within this share a drawing, which keeps skipping quick
FIXED_ROWS = 6  # the banner, the keys and the borders of two frames
HINT_SECONDS = 4  # alone at the table, a hint can be fresher than a channel's rate limits allow


def _key(key: str, action: str) -> Binding:
    return Binding(key, action, words(f"terminal_key.{action}"), priority=True)


class GameScreen(Screen[None]):
    AUTO_FOCUS = "Composer"
    BINDINGS: ClassVar[list[BindingType]] = [
        _key("tab", "vote"),
        _key("tab", "choose"),
        _key("ctrl+a", "ask"),
        _key("ctrl+l", "sentences"),
        _key("ctrl+t", "hint"),
        _key("ctrl+r", "role"),
        _key("ctrl+n", "end_day"),
        _key("ctrl+n", "end_talk"),
        _key("ctrl+n", "reveal"),
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
    ]

    def __init__(self, seat: Seat, afterwards: Sequence[Choice]) -> None:
        super().__init__()
        self.seat = seat
        self.chat, self.composer, self.menu = Chat(seat), Composer(seat), Menu()
        self._afterwards = afterwards
        self._read = 0
        self._behind = False
        self._phase_number = 0  # of the phase on the screen, which is the one that a key is meant for
        self._hint: ev.Hint | None = None
        self._hint_failed = False

    def compose(self) -> ComposeResult:
        yield Static(id="banner")
        with Horizontal():
            yield Vertical(self.chat, self.composer, self.menu, id="talk")
            with Vertical(id="side"):
                yield VerticalScroll(Static(id="players"), id="table", can_focus=False)
                yield VerticalScroll(Static(id="suspects"), id="hint", can_focus=False)
        yield Footer(show_command_palette=False)

    def on_mount(self) -> None:
        self.query_one("#hint").border_title = words("terminal_hint.title")
        self.chat.introduce()
        self.seat.table.watchers.append(self._changed)
        self._catch_up()
        self.set_interval(0.5, self._show_banner)
        self.set_interval(HINT_SECONDS, self._freshen_hint)

    def on_resize(self) -> None:
        self._changed()

    def _changed(self) -> None:
        if not self._behind:
            self._behind = True
            self.set_timer(DRAW_SECONDS, self._catch_up)

    def _catch_up(self) -> None:
        game, self._behind = self.seat.game, False
        if game.phase_number != self._phase_number:
            self._begin_phase()
        for index, event in self.seat.seen(self._read):
            self.chat.tell(index, event)
            if isinstance(event, ev.Hint):
                self._hint = event
            elif isinstance(event, ev.Out):
                self._hint = None
            elif isinstance(event, ev.Say) and self.seat.talking and event.t >= game.began:
                self.composer.hear(event)
        self._read = len(game.log)
        self.composer.relabel()
        self._show_banner()
        self._show_side()

    def _begin_phase(self) -> None:
        seat = self.seat
        self._phase_number = seat.game.phase_number
        self.set_class(seat.game.phase == "night" and not seat.game.end, "night")
        self.composer.action_unaddress()
        self._back_to_typing()
        if seat.game.end:
            self.composer.display = False
            self.menu.offer(words("terminal_menu.again"), self._afterwards, unasked=True)
        elif seat.targets and not seat.game.may_speak(seat.player):
            self.action_choose(unasked=True)
        self.refresh_bindings()
        self.call_later(self._freshen_hint)

    def _show_banner(self) -> None:
        self.query_one("#banner", Static).update(panels.banner(self.seat), layout=False)

    def _show_side(self) -> None:
        seat, hint = self.seat, self._hint
        count = words("terminal.table", alive=len(seat.game.alive), players=len(seat.game.players))
        self.query_one("#table").border_title = count
        self.query_one("#players", Static).update(panels.roster(seat))
        frame = self.query_one("#hint")
        frame.display = self._hinting
        frame.border_subtitle = words("terminal_hint.chance", chance=f"{hint.chance:.0%}") if hint else ""
        self.query_one("#side").set_class(frame.display, "hinting")
        shown = panels.suspects(seat, hint, self._hint_rows()) if hint else ""
        self.query_one("#suspects", Static).update(shown)

    @property
    def _hinting(self) -> bool:
        return self.seat.hints and self.seat.playing and self.seat.game.phase != "night"

    def _hint_rows(self) -> int:
        """What the table leaves of the side. Layout comes too late to be asked."""
        return self.app.size.height - FIXED_ROWS - len(self.seat.game.players)

    async def _freshen_hint(self) -> ev.Hint | None:
        try:
            return await self.seat.services.hint_service.hint(self.seat.player) if self._hinting else None
        except (Refused, StoreError) as error:  # the last hint stays
            if isinstance(error, Refused) and error.reason == "hint_failed" and not self._hint_failed:
                self._hint_failed = True
                self._complain(words.refusal(error))
            return None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        seat = self.seat
        night = seat.game.phase == "night"
        return {
            "vote": bool(seat.targets) and not night,
            "choose": bool(seat.targets) and night,
            "ask": seat.talking,
            "sentences": seat.talking,
            "hint": self._hinting,
            "role": seat.playing,
            "end_day": seat.talking and bool(seat.targets),
            "end_talk": seat.talking and not seat.targets,
            "reveal": not (seat.playing or seat.game.end),
            "focus_next": False,
            "focus_previous": False,
        }.get(action, True)

    def action_page(self, pages: int) -> None:
        self.chat.scroll_relative(y=pages * (self.chat.size.height - 1), animate=False)

    def action_role(self) -> None:
        self.chat.frame(self.seat.narrator.card(self.seat.player))

    async def action_hint(self) -> None:
        if hint := await self._freshen_hint() or self._hint:
            self.chat.explain(hint)

    def action_vote(self, unasked: bool = False) -> None:
        self._offer_targets(self.seat.narrator.prompt(self.seat.player), unasked=unasked)

    action_choose = action_vote

    def action_end_day(self) -> None:
        """Asking for the missing vote also keeps a second press from ending the next day."""
        if self.seat.player in self.seat.game.votes:
            self._skip(self._phase_number)
        else:
            self._offer_targets(words("terminal_menu.vote_first"), then_skip=True)

    def action_end_talk(self) -> None:
        self._skip(self._phase_number)

    action_reveal = action_end_talk

    def action_ask(self) -> None:
        self._offer(words("terminal_menu.ask"), self._players(self.seat.others, self._offer_questions))

    def action_sentences(self) -> None:
        topics = grammar.menu(self.seat.game.name)
        choices = [(Text(topic.label), partial(self._offer_topic, topic)) for topic in topics]
        self._offer(words("menu.topic"), choices)

    async def on_input_submitted(self) -> None:
        composer = self.composer
        if not composer.value.strip():
            return
        line, stale, draft = composer.line(), composer.stale, composer.value
        composer.clear()
        composer.action_unaddress()
        if stale:
            self._complain(words("terminal_box.dropped"))
        elif not await self._submit(line) and self.seat.talking and line.phase_number == self._phase_number:
            composer.insert(draft, 0)

    def _offer_targets(self, title: str, unasked: bool = False, then_skip: bool = False) -> None:
        async def cast(target: str | None, phase_number: int = self._phase_number) -> None:
            if await self._submit(Cast(self.seat.player, target, phase_number)) and then_skip:
                self._skip(phase_number)

        nobody = (styled(words("menu.nobody")), partial(cast, None))
        self._offer(title, [*self._players(self.seat.targets, cast), nobody], unasked=unasked)

    def _offer_questions(self, player: str) -> None:
        def write() -> None:
            self._back_to_typing()
            self.composer.ask(player)

        topics = [t for t in grammar.menu(self.seat.game.name) if t.act == ASK and t.needs_target]
        ready = [choice for topic in topics for choice in self._sentences(topic, player)[:2]]
        choices = [(styled(words("terminal_menu.own_words")), write), *ready]
        self._offer(words("terminal_box.asking", player=player), choices, back=self.action_ask)

    def _offer_topic(self, topic: grammar.Topic, target: str | None = None) -> None:
        if topic.needs_target and target is None:
            choices = self._players(self.seat.others, partial(self._offer_topic, topic))
            self._offer(words("menu.about"), choices, back=self.action_sentences)
        else:
            self._offer(words("menu.sentence"), self._sentences(topic, target), back=self.action_sentences)

    def _sentences(self, topic: grammar.Topic, target: str | None) -> list[Choice]:
        line = partial(Speak, self.seat.player, act=topic.act, target=target, phase_number=self._phase_number)
        return [(Text(text), partial(self._submit, line(text))) for text in topic.sentences(target)]

    def _players(self, players: Sequence[str], then: Callable[[str], object]) -> list[Choice]:
        return [(Text(player), partial(then, player)) for player in players]

    def _offer(
        self,
        title: str,
        choices: Sequence[Choice],
        back: Callable[[], None] | None = None,
        unasked: bool = False,
    ) -> None:
        self.menu.offer(title, choices, back or self._back_to_typing, unasked)
        self.composer.display = False

    def _back_to_typing(self) -> None:
        self.composer.display = True
        self.set_focus(self.composer)
        self.menu.close()

    async def _submit(self, move: Speak | Cast) -> bool:
        self._back_to_typing()
        self.chat.following = True
        with self._explaining():
            await self.seat.table.submit(move)
            return True
        return False

    def _skip(self, phase_number: int) -> None:
        with self._explaining():
            self.seat.skip(phase_number)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except Refused as refused:
            self._complain(words.refusal(refused))
        except StoreError:
            self._complain(words("reply.not_saved"))

    def _complain(self, markup: str) -> None:
        self.chat.add(styled(markup, f"italic {RED}"))
