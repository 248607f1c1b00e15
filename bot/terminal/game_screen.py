"""One game on the screen: it follows the table, and says what each key does."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import Footer, Static

from games.engine import events as ev
from games.engine.phases import Speech

from ..presentation.words import Words
from . import panels
from .chat import Chat
from .composer import Composer
from .menu import Choice, Menu
from .moves import Moves
from .seat import Seat
from .side_panel import SidePanel

DRAW_SECONDS = 0.08  # events within this share a drawing, which keeps skipping quick


def shown_key(key: str, action: str) -> Binding:
    return Binding(key, action, Words.plain()(f"terminal_key.{action}"), priority=True)


class GameScreen(Screen[None]):
    AUTO_FOCUS = "Composer"
    BINDINGS: ClassVar[list[BindingType]] = [
        shown_key("tab", "vote"),
        shown_key("tab", "choose"),
        shown_key("ctrl+a", "ask"),
        shown_key("ctrl+l", "sentences"),
        shown_key("ctrl+t", "hint"),
        shown_key("ctrl+r", "role"),
        shown_key("ctrl+o", "history"),
        shown_key("ctrl+n", "end_day"),
        shown_key("ctrl+n", "end_talk"),
        shown_key("ctrl+n", "reveal"),
        Binding("pageup", "page(-1)", show=False, priority=True),
        Binding("pagedown", "page(1)", show=False, priority=True),
    ]

    def __init__(self, seat: Seat, afterwards: Sequence[Choice]) -> None:
        super().__init__()
        self.seat = seat
        self.chat, self.composer, self.menu = Chat(seat), Composer(seat), Menu(seat.words)
        self.side = SidePanel(seat, self.chat.complain)
        self.is_behind = False  # the table has news that is not drawn yet
        self._moves = Moves(seat, self.chat, self.composer, self.menu)
        self._afterwards = afterwards
        self._read = 0
        self._typing_an_order = False  # in this phase, over a menu

    def compose(self) -> ComposeResult:
        yield Static(id="banner")
        yield Horizontal(Vertical(self.chat, self.composer, self.menu, id="talk"), self.side)
        yield Footer(show_command_palette=False)

    def on_mount(self) -> None:
        self.chat.introduce()
        self.seat.table.listeners.append(self._changed)
        self._catch_up()
        self.set_interval(0.5, self._show_banner)

    def on_resize(self) -> None:
        self._changed()

    def _changed(self) -> None:
        if not self.is_behind:
            self.is_behind = True
            self.set_timer(DRAW_SECONDS, self._catch_up)

    def _catch_up(self) -> None:
        game, self.is_behind = self.seat.game, False
        if game.phase_number != self._moves.phase_number:
            self._begin_phase()
        for index, event in self.seat.seen(self._read):
            self.chat.tell(index, event)
            self.side.hear(event)
            if isinstance(event, ev.Say) and self.seat.talking and event.t >= game.began:
                self.composer.hear(event)
        self._read = len(game.log)
        self.composer.relabel()
        self._show_banner()
        self.side.redraw()

    def _begin_phase(self) -> None:
        seat = self.seat
        self._moves.phase_number = seat.game.phase_number
        self.set_class(seat.game.phase_spec.speech is Speech.TEAMS and not seat.game.end, "night")
        self._typing_an_order = False
        self.composer.action_unaddress()
        self._moves.back_to_typing()
        if seat.game.end:
            self.composer.display = False
            self.menu.offer(seat.words("terminal_menu.again"), self._afterwards, unasked=True)
        elif seat.actions and not seat.game.may_speak(seat.player):
            self._moves.offer_actions(unasked=True)
        self.refresh_bindings()
        self.call_later(self.side.freshen_hint)

    def _show_banner(self) -> None:
        self.query_one("#banner", Static).update(panels.banner(self.seat), layout=False)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        seat = self.seat
        return {
            "vote": seat.only_votes,
            "choose": bool(seat.actions) and not seat.only_votes,
            "ask": seat.talking,
            "sentences": seat.talking,
            "hint": seat.gets_hints,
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

    async def action_hint(self) -> None:
        if hint := await self.side.freshen_hint():
            self.chat.explain(hint)

    def action_history(self) -> None:
        self._moves.offer_history()

    def action_vote(self) -> None:
        self._moves.offer_actions()

    def action_ask(self) -> None:
        self._moves.offer_to_ask()

    def action_sentences(self) -> None:
        self._moves.offer_sentences()

    def action_end_day(self) -> None:
        self._moves.end_day()

    def action_end_talk(self) -> None:
        self._moves.skip()

    # The same actions under other labels. `check_action` shows one of each pair.
    action_choose = action_vote
    action_reveal = action_end_talk

    async def on_input_submitted(self) -> None:
        await self._moves.send_draft()

    def on_menu_typed(self, typed: Menu.Typed) -> None:
        """An order can be typed in place of choosing. A draft from the last phase is not added to."""
        if not (self.seat.game.end or (self.composer.value and not self._typing_an_order)):
            self._moves.back_to_typing()
            self._typing_an_order = True
            self.composer.insert_text_at_cursor(typed.character)
