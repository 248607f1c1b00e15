"""What stands beside the chat: the players, and the hint."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static

from games.engine import events as ev
from games.engine.commands import Refused

from ..store.database import StoreError
from . import panels
from .seat import Seat

FIXED_ROWS = 6  # the banner, the keys and the borders of two frames
HINT_SECONDS = 4  # alone at the table, a hint can be fresher than a channel's rate limits allow


class SidePanel(Vertical):
    def __init__(self, seat: Seat, complain: Callable[[str], None]) -> None:
        super().__init__()
        self.hint: ev.Hint | None = None
        self._seat = seat
        self._complain = complain
        self._hint_failed = False

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Static(id="players"), id="table", can_focus=False)
        yield VerticalScroll(Static(id="suspects"), id="hint", can_focus=False)

    def on_mount(self) -> None:
        self.query_one("#hint").border_title = self._seat.words("terminal_hint.title")
        self.set_interval(HINT_SECONDS, self.freshen_hint)

    def hear(self, event: ev.AnyEvent) -> None:
        if isinstance(event, ev.Hint):
            self.hint = event
        elif isinstance(event, ev.Out):
            self.hint = None

    def redraw(self) -> None:
        seat, words, hint = self._seat, self._seat.words, self.hint
        count = words("terminal.table", alive=len(seat.game.alive), players=len(seat.game.players))
        self.query_one("#table").border_title = count
        self.query_one("#players", Static).update(panels.roster(seat))
        self.set_class(seat.gets_hints, "hinting")
        frame = self.query_one("#hint")
        frame.display = seat.gets_hints
        frame.border_subtitle = (
            words("terminal_hint.chance", chance=words.percent(hint.chance)) if hint else ""
        )
        # Layout comes too late to be asked what the players leave of the height.
        rows = self.app.size.height - FIXED_ROWS - len(seat.game.players)
        self.query_one("#suspects", Static).update(panels.suspects(seat, hint, rows) if hint else "")

    async def freshen_hint(self) -> ev.Hint | None:
        """The last hint stays if there is no new one."""
        seat = self._seat
        try:
            return await seat.services.hint_service.hint(seat.player) if seat.gets_hints else self.hint
        except (Refused, StoreError) as error:
            if isinstance(error, Refused) and error.reason == "hint_failed" and not self._hint_failed:
                self._hint_failed = True
                self._complain(seat.words.refusal(error))
            return self.hint
