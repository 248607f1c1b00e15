"""The box that the person types in. It knows whom a line is meant for."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import Input

from detectors.speech.acts import ASK
from detectors.speech.names import addressed
from games.engine.commands import Speak
from games.engine.events import Say
from games.engine.game import MAX_LINE_CHARACTERS

from .seat import Seat
from .styling import styled

ANSWER_SECONDS = 20  # after this, the talk has moved on from a question


class Composer(Input):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "unaddress", show=False)]

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._whispered_in: int | None = None  # the private phase in which the draft was written
        self._asking: str | None = None
        self._answering: Say | None = None
        super().__init__(max_length=MAX_LINE_CHARACTERS, select_on_focus=False)
        self.cursor_blink = False

    @property
    def stale(self) -> bool:
        """Whether the draft is a whisper whose night is over. It stays one until the box is empty."""
        return self._whispered_in not in (None, self._seat.game.phase_number)

    def line(self) -> Speak:
        seat, text = self._seat, self.value
        if self._asking:
            text = addressed(text, self._asking, seat.game.players)
        act = ASK if self._asking else None
        reply_to = self._answering.id if self._answering else None
        phase_number = self._whispered_in or seat.game.phase_number
        return Speak(seat.player, text, act, self._asking, reply_to, phase_number)

    def ask(self, player: str) -> None:
        self._asking, self._answering = player, None
        self.relabel()

    def hear(self, line: Say) -> None:
        """A question to the person makes their next line its answer, unless they are writing already."""
        if line.act == ASK and line.target == self._seat.player and not (self.value or self._asking):
            self._answering = line
        elif self._answering and not self.value and line.t > self._answering.t + ANSWER_SECONDS:
            self._answering = None

    def action_unaddress(self) -> None:
        self._asking = self._answering = None
        self.relabel()

    def watch_value(self, value: str) -> None:
        if not value:
            self._whispered_in = None
        elif self._seat.whispering and self._whispered_in is None:
            self._whispered_in = self._seat.game.phase_number
        self.relabel()

    def relabel(self) -> None:
        seat, words, title = self._seat, self._seat.words, ""
        if self._asking:
            title = words("terminal_box.asking", player=self._asking)
        elif self._answering:
            title = words("terminal_box.answering", player=self._answering.player)
        self.border_subtitle = words("terminal_box.cancel") if title else ""
        self.border_title = styled(words("terminal_box.stale") if self.stale else title)
        self.set_class(self.stale, "stale")
        self.set_class(seat.whispering, "whisper")
        states = {
            "out": not seat.playing,
            "talk": seat.talking,
            "whisper": seat.whispering,
            "choose": seat.actions,
        }
        self.placeholder = words(f"terminal_box.{next((key for key in states if states[key]), 'wait')}")
