"""The story so far, as the person may see it."""

import re
import sys

from rich import box
from rich.console import RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.text import Text
from textual import events
from textual.widgets import RichLog

from games.engine import events as ev

from ..presentation import history
from ..presentation.narrator import SUSPECTS_IN_FULL
from ..presentation.probabilities import probability
from ..presentation.vote_counts import count_before
from .seat import Seat
from .styling import BLUE, GOLD, GREEN, GREY, LINE, RED, styled


class Chat(RichLog, can_focus=False):
    def __init__(self, seat: Seat) -> None:
        super().__init__(wrap=True, min_width=1)
        self._words = seat.words
        self.border_title = self._words("terminal.chat")
        self.following = True  # false while the person reads further up
        self._seat = seat
        self._entries: list[RenderableType] = []
        self._wrapped_at = 0

    def introduce(self) -> None:
        seat = self._seat
        self.add(styled(self._words(f"pitch.{seat.game.name}"), GREY))
        self.frame(
            self._words.lines(
                seat.narrator.card(seat.player), self._words("terminal.intro", player=seat.player)
            )
        )

    def tell(self, index: int, event: ev.AnyEvent) -> None:
        seat, narrator = self._seat, self._seat.narrator
        if not isinstance(event, ev.End) and (count := count_before(narrator, index)):
            self.add(seat.palette(count))
        if told := narrator.tell(index):
            self.add(self._styled(told, event))
        if isinstance(event, ev.Phase):
            self.add(Rule(styled(narrator.phase(index), "bold"), style=LINE))
            if event.t == seat.game.began and event.phase == seat.game.phase and seat.playing:
                self.add(styled(narrator.task(), GREY))
        elif isinstance(event, ev.End):
            self._tell_ending(event)

    def explain(self, hint: ev.Hint) -> None:
        """More reasons than the side has room for."""
        narrator = self._seat.narrator
        self.add(Rule(styled(self._words("hint.title", phase=narrator.phase()), BLUE), style=BLUE))
        for suspect in hint.suspects[:SUSPECTS_IN_FULL]:
            p = probability(self._words, suspect.p, suspect.player in hint.certain)
            share = self._words("hint.suspect", player=suspect.player, p=p)
            self.add(self._seat.palette(self._words.join([share, *suspect.reasons[:2]], " "), BLUE))
        if team := narrator.likeliest_team(hint):
            self.add(self._seat.palette(team, BLUE))
        self.add(styled(narrator.hint_caveat(), GREY))

    async def look_up(self, day: int | None = None, player: str | None = None) -> None:
        narrator = self._seat.narrator
        [page] = history.pages(narrator, await history.sections(narrator, day, player), sys.maxsize)
        self.following = True
        self.frame(page, history.title(narrator, day, player), BLUE)

    def complain(self, markup: str) -> None:
        self.add(styled(markup, f"italic {RED}"))

    def frame(self, markup: str, title: str = "", colour: str = GOLD) -> None:
        heading = styled(title, "bold") if title else None
        self.add(Panel(self._seat.palette(markup), box.ROUNDED, title=heading, border_style=colour))

    def add(self, entry: RenderableType) -> None:
        self._entries.append(entry)
        if self._wrapped_at:
            self.write(entry, width=self._wrapped_at, scroll_end=self.following)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.following = self.is_vertical_scroll_end or (self.following and new_value >= old_value)

    def on_resize(self, event: events.Resize) -> None:
        """A log keeps its lines as they were first wrapped, so a new width means writing them again."""
        if (width := self.scrollable_content_region.width) != self._wrapped_at:
            self._wrapped_at = width
            self.clear()
            for entry in self._entries:
                self.write(entry, width=width, scroll_end=False)
        if self.following:
            self.scroll_end(animate=False)

    def _styled(self, told: str, event: ev.AnyEvent) -> Text:
        palette = self._seat.palette
        if event.audience is not None:
            return palette(told, f"italic {BLUE}")
        if not isinstance(event, ev.Say):
            return palette(told, RED if isinstance(event, ev.Out) else GREY)
        text = palette(told)
        text.highlight_regex(rf"(?i)(?<!\w){re.escape(self._seat.player)}(?!\w)", GOLD)
        return text

    def _tell_ending(self, end: ev.End) -> None:
        seat = self._seat
        won = seat.player in seat.game.winners
        verdict = (
            "" if end.winner == ev.ABANDONED else self._words(f"terminal_end.{'won' if won else 'lost'}")
        )
        self.frame(
            self._words.lines(self._words(f"end.{end.winner}"), seat.narrator.ending(end)),
            verdict,
            GREEN if won else RED,
        )
        self.add(styled(self._words("terminal.saved", game=seat.table.id), GREY))
        self.following = True
        self.scroll_end(animate=False)
