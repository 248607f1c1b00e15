"""One game on the screen: it follows the table, and turns keys into commands."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Footer, Static

from detectors.speech import grammar
from detectors.speech.acts import ASK
from games.engine import events as ev
from games.engine.actions import VOTE, Action
from games.engine.commands import Choose, Move, Refused, Speak
from games.engine.phases import Speech

from ..host.seats import typed_orders
from ..host.seats.typed_orders import TypedOrder
from ..presentation import menus
from ..presentation.history import last_day
from ..store.database import StoreError
from . import panels
from .chat import Chat
from .composer import Composer
from .menu import Choice, Menu
from .seat import Seat
from .styling import RED, styled
from .worded_screen import WordedScreen

DRAW_SECONDS = 0.08  # events within this share a drawing, which keeps skipping quick
FIXED_ROWS = 6  # the banner, the keys and the borders of two frames
HINT_SECONDS = 4  # alone at the table, a hint can be fresher than a channel's rate limits allow


def _key(key: str, action: str) -> Binding:
    return Binding(key, action, f"terminal_key.{action}", priority=True)


class GameScreen(WordedScreen):
    AUTO_FOCUS = "Composer"
    BINDINGS: ClassVar[list[BindingType]] = [
        _key("tab", "vote"),
        _key("tab", "choose"),
        _key("ctrl+a", "ask"),
        _key("ctrl+l", "sentences"),
        _key("ctrl+t", "hint"),
        _key("ctrl+r", "role"),
        _key("ctrl+o", "history"),
        _key("ctrl+n", "end_day"),
        _key("ctrl+n", "end_talk"),
        _key("ctrl+n", "reveal"),
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
    ]

    def __init__(self, seat: Seat, afterwards: Sequence[Choice]) -> None:
        super().__init__(seat.words)
        self.seat = seat
        self.chat, self.composer, self.menu = Chat(seat), Composer(seat), Menu(seat.words)
        self._afterwards = afterwards
        self._read = 0
        self._behind = False
        self._phase_number = 0  # of the phase on the screen, which is the one that a key is meant for
        self._hint: ev.Hint | None = None
        self._hint_failed = False
        self._typing_an_order = False  # in this phase, over a menu

    def compose(self) -> ComposeResult:
        yield Static(id="banner")
        with Horizontal():
            yield Vertical(self.chat, self.composer, self.menu, id="talk")
            with Vertical(id="side"):
                yield VerticalScroll(Static(id="players"), id="table", can_focus=False)
                yield VerticalScroll(Static(id="suspects"), id="hint", can_focus=False)
        yield Footer(show_command_palette=False)

    def on_mount(self) -> None:
        self.query_one("#hint").border_title = self.words("terminal_hint.title")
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
        self.set_class(seat.game.phase_spec.speech is Speech.TEAMS and not seat.game.end, "night")
        self._typing_an_order = False
        self.composer.action_unaddress()
        self._back_to_typing()
        if seat.game.end:
            self.composer.display = False
            self.menu.offer(self.words("terminal_menu.again"), self._afterwards, unasked=True)
        elif seat.actions and not seat.game.may_speak(seat.player):
            self.action_choose(unasked=True)
        self.refresh_bindings()
        self.call_later(self._freshen_hint)

    def _show_banner(self) -> None:
        self.query_one("#banner", Static).update(panels.banner(self.seat), layout=False)

    def _show_side(self) -> None:
        seat, hint = self.seat, self._hint
        count = self.words("terminal.table", alive=len(seat.game.alive), players=len(seat.game.players))
        self.query_one("#table").border_title = count
        self.query_one("#players", Static).update(panels.roster(seat))
        frame = self.query_one("#hint")
        frame.display = self._hinting
        frame.border_subtitle = (
            self.words("terminal_hint.chance", chance=f"{hint.chance:.0%}") if hint else ""
        )
        self.query_one("#side").set_class(frame.display, "hinting")
        shown = panels.suspects(seat, hint, self._hint_rows()) if hint else ""
        self.query_one("#suspects", Static).update(shown)

    @property
    def _hinting(self) -> bool:
        return self.seat.hints and self.seat.playing and self.seat.game.phase_spec.hints

    def _hint_rows(self) -> int:
        """What the table leaves of the side. Layout comes too late to be asked."""
        return self.app.size.height - FIXED_ROWS - len(self.seat.game.players)

    async def _freshen_hint(self) -> ev.Hint | None:
        try:
            return await self.seat.services.hint_service.hint(self.seat.player) if self._hinting else None
        except (Refused, StoreError) as error:  # the last hint stays
            if isinstance(error, Refused) and error.reason == "hint_failed" and not self._hint_failed:
                self._hint_failed = True
                self._complain(self.words.refusal(error))
            return None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        seat = self.seat
        return {
            "vote": seat.only_votes,
            "choose": bool(seat.actions) and not seat.only_votes,
            "ask": seat.talking,
            "sentences": seat.talking,
            "hint": self._hinting,
            "role": seat.playing,
            "history": not seat.game.end,
            "end_day": seat.talking and seat.game.phase_spec.vote_command,
            "end_talk": seat.talking and not seat.game.phase_spec.vote_command,
            "reveal": not (seat.playing or seat.game.end),
            "focus_next": False,
            "focus_previous": False,
        }.get(action, True)

    def action_page(self, pages: int) -> None:
        self.chat.scroll_relative(y=pages * (self.chat.size.height - 1), animate=False)

    def action_role(self) -> None:
        self.chat.frame(self.seat.narrator.card(self.seat.player))

    def action_history(self) -> None:
        async def show(day: int | None = None, player: str | None = None) -> None:
            self._back_to_typing()
            await self.chat.look_up(day, player)

        game, words = self.seat.game, self.words
        days = [
            (styled(words("history.day", day=it)), partial(show, it)) for it in range(1, last_day(game) + 1)
        ]
        players = self._players(game.players, partial(show, None))
        self._offer(
            words("terminal_menu.history"), [(styled(words("history.every_day")), show), *days, *players]
        )

    async def action_hint(self) -> None:
        if hint := await self._freshen_hint() or self._hint:
            self.chat.explain(hint)

    def action_vote(self, unasked: bool = False) -> None:
        """A seat with several actions first picks one."""
        seat = self.seat
        if len(seat.actions) == 1:
            self._offer_action(seat.actions[0].ability, unasked=unasked)
        elif seat.actions:
            labels = {it.ability: self.words.phrase(seat.game.narration.label(it)) for it in seat.actions}
            choices = [
                (styled(label), partial(self._offer_action, ability)) for ability, label in labels.items()
            ]
            self._offer(self.words("menu.action"), choices, unasked=unasked)

    action_choose = action_vote

    def action_end_day(self) -> None:
        """Asking for the missing vote also keeps a second press from ending the next day."""
        if self.seat.player in self.seat.game.votes:
            self._skip(self._phase_number)
        else:
            self._offer_action(VOTE, title=self.words("terminal_menu.vote_first"), then_skip=True)

    def action_end_talk(self) -> None:
        self._skip(self._phase_number)

    action_reveal = action_end_talk

    def action_ask(self) -> None:
        self._offer(self.words("terminal_menu.ask"), self._players(self.seat.others, self._offer_questions))

    def action_sentences(self) -> None:
        self._offer_step(partial(menus.sentence_step, self.seat.narrator, self.seat.player), self._say)

    async def on_input_submitted(self) -> None:
        composer = self.composer
        if not composer.value.strip():
            return
        line, stale, draft = composer.line(), composer.stale, composer.value
        composer.clear()
        composer.action_unaddress()
        if stale:
            self._complain(self.words("terminal_box.dropped"))
        elif not await self._say(line) and self.seat.talking and line.phase_number == self._phase_number:
            composer.insert(draft, 0)

    def on_menu_typed(self, typed: Menu.Typed) -> None:
        """An order can be typed in place of choosing. A draft from the last phase is not added to."""
        if not (self.seat.game.end or (self.composer.value and not self._typing_an_order)):
            self._back_to_typing()
            self._typing_an_order = True
            self.composer.insert_text_at_cursor(typed.character)

    async def _say(self, line: Move) -> bool:
        """Whether it was taken: as a line, as an order, or as both."""
        table, player = self.seat.table, self.seat.player
        alone = typed_orders.is_alone(table, player)
        typed = typed_orders.read(table, player, line.text, alone) if isinstance(line, Speak) else None
        if typed is None:
            return await self._submit(line)
        only_order = alone or (typed.is_only_an_order and (typed.action is not None or typed.order.command))
        if not (only_order or await self._submit(line)):
            return False
        if only_order or typed.goes_with_its_line:
            await self._follow(typed)
        return True

    async def _follow(self, typed: TypedOrder) -> None:
        if typed.changes_nothing:
            return
        with self._explaining():
            if self._phase_number != typed.phase_number:  # the screen is a moment behind
                raise Refused("phase_over")
            if typed.is_plain or typed.is_illegal:
                await self._submit(typed.choice())
            elif typed.action and typed.is_worth_asking:
                self._ask_about(typed, typed.action)

    def _ask_about(self, typed: TypedOrder, action: Action) -> None:
        if not typed.readings():
            self._offer_action(action.ability, unasked=True)
            return
        choices: list[Choice] = [
            (
                styled(typed.label(targets)),
                partial(self._submit, Choose(typed.player, action.ability, targets, typed.phase_number)),
            )
            for targets in typed.readings()
        ]
        title = "terminal_menu.meant" if action.withdrawable else "terminal_menu.final"
        self._offer(self.words(title), choices, unasked=True)

    def _offer_action(
        self, ability: str, title: str | None = None, unasked: bool = False, then_skip: bool = False
    ) -> None:
        async def choose(move: Move) -> None:
            if await self._submit(move) and then_skip:
                self._skip(self._phase_number if move.phase_number is None else move.phase_number)

        step = partial(menus.action_step, self.seat.narrator, self.seat.player, ability)
        self._offer_step(step, choose, title=title, unasked=unasked)

    def _offer_step(
        self,
        step: Callable[[Sequence[str]], menus.Question | Move | None],
        finish: Callable[[Move], Awaitable[object]],
        answers: Sequence[str] = (),
        title: str | None = None,
        unasked: bool = False,
    ) -> Awaitable[object] | None:
        """Ask a shared menu's next question, or `finish` with the move that its answers make."""
        with self._explaining():
            if self._phase_number != self.seat.game.phase_number:  # the screen is a moment behind
                raise Refused("phase_over")
            match step(answers):
                case menus.Question(prompt, options):
                    again = partial(self._offer_step, step, finish)
                    choices = [(styled(it.label), partial(again, [*answers, it.value])) for it in options]
                    self._offer(
                        title or prompt, choices, partial(again, answers[:-1]) if answers else None, unasked
                    )
                    return None
                case Speak() | Choose() as move:
                    return finish(move)
        self._back_to_typing()
        return None

    def _offer_questions(self, player: str) -> None:
        def write() -> None:
            self._back_to_typing()
            self.composer.ask(player)

        topics = [t for t in grammar.menu(self.seat.game.name) if t.act == ASK and t.needs_target]
        ready = [choice for topic in topics for choice in self._sentences(topic, player)[:2]]
        choices = [(styled(self.words("terminal_menu.own_words")), write), *ready]
        self._offer(self.words("terminal_box.asking", player=player), choices, back=self.action_ask)

    def _sentences(self, topic: grammar.Topic, target: str | None) -> list[Choice]:
        line = partial(Speak, self.seat.player, act=topic.act, target=target, phase_number=self._phase_number)
        return [(Text(text), partial(self._submit, line(text))) for text in topic.sentences(target)]

    def _players(self, players: Sequence[str], then: Callable[[str], object]) -> list[Choice]:
        return [(Text(player), partial(then, player)) for player in players]

    def _offer(
        self,
        title: str,
        choices: Sequence[Choice],
        back: Callable[[], object] | None = None,
        unasked: bool = False,
    ) -> None:
        self.menu.offer(title, choices, back or self._back_to_typing, unasked)
        self.composer.display = False

    def _back_to_typing(self) -> None:
        self.composer.display = True
        self.set_focus(self.composer)
        self.menu.close()

    async def _submit(self, move: Move) -> bool:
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
            self._complain(self.words.refusal(refused))
        except StoreError:
            self._complain(self.words("reply.not_saved"))

    def _complain(self, markup: str) -> None:
        self.chat.add(styled(markup, f"italic {RED}"))
