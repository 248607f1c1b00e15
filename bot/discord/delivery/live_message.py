"""The one message that shows the lobby or the phase, kept fresh and in sight."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from games.engine.events import Say

from ...host.scheduler import Job
from ...host.table import LIVE, Table
from ...refusals import Cause
from ...store.records import TableRecord
from ..components.controls import controls_in
from ..screens import public_screens
from ..screens.screen import Screen
from .budget import Budget, Priority
from .channel import Channel, Rejected
from .tokens import Editable

EDIT_SECONDS = 3
TOKEN_EDIT_SECONDS = 1
LATE_SECONDS = 8
SCROLLED_AWAY = 8  # messages below it
LAST_POST = "last_post"  # the bookmark of the bot's latest message in the channel
PHASE_FROM = "phase_from"  # and of the first message that showed the current phase


class LiveMessage:
    def __init__(self, channel: Channel, table: Table, budget: Budget, job: Job) -> None:
        """`job` calls `refresh`, in turn with the channel's other messages."""
        self._channel = channel
        self._table = table
        self._budget = budget
        self._job = job
        self._below = 0
        self._must_repost = False
        self._shows: object = None
        # How much of the table `_shows` is known to cover.
        self._checked: tuple[int, TableRecord] | None = None
        self._stale_since: float | None = None
        self._edited = 0.0
        self._editable: tuple[int, Editable] | None = None  # the message that a click's token can change
        self._clicks = 0  # on it, that are waiting for their answers
        self._draws_begun = self._draws_ended = 0

    @property
    def shows_phase(self) -> bool:
        """Whether the channel has been shown the current phase."""
        bookmarks = self._table.bookmarks
        return bookmarks.get("live_phase") == self._phase_number and not bookmarks.get("opening")

    @property
    def last_post(self) -> int:
        return max(self._table.bookmarks.get(LAST_POST, 0), self._table.live_message)

    def scrolled(self, messages: int = 1) -> None:
        self._below += messages
        if self._below >= SCROLLED_AWAY:
            self._job.trigger()

    def repost(self) -> None:
        self._must_repost = True
        self._job.trigger()

    def is_current(self, message: discord.Message | None) -> bool:
        """Whether `message` is the live one, and its phase is still on."""
        return message is not None and message.id == self._table.live_message and self.shows_phase

    @contextmanager
    def clicked(self) -> Iterator[None]:
        """No edit is spent meanwhile, since the answer may redraw it."""
        self._clicks += 1
        try:
            yield
        finally:
            self._clicks -= 1
            self._job.trigger()

    async def redraw_as_answer(self, interaction: discord.Interaction, editable: Editable) -> None:
        """Such an answer does not show whose click it was."""
        live = self._table.live_message
        with self._drawing() as screen:
            await interaction.response.edit_message(**screen.fields())
        self._editable = live, editable

    @contextmanager
    def _drawing(self) -> Iterator[Screen]:
        """Discord may apply two drawings that overlap in either order, so another then follows them."""
        screen, live = public_screens.status(self._table), self._table.live_message
        first = self._draws_begun == self._draws_ended
        self._draws_begun = begun = self._draws_begun + 1
        self._shows = None
        try:
            yield screen
        finally:
            self._draws_ended += 1
            self._checked = None
        if first and begun == self._draws_begun and live == self._table.live_message:
            self._shows, self._stale_since = screen.looks, None

    async def refresh(self) -> None:
        table, game = self._table, self._table.game
        await self._remove("old_live")
        if table.bookmarks.get("posting"):
            await self._budget.turn(Priority.NEWS)
            await self._post()
        if game and game.end:
            await self._remove(LIVE)
            return
        live, phase_number = table.live_message, self._phase_number
        wanted = not live or self._must_repost or table.bookmarks.get("live_phase") != phase_number
        if wanted and not table.record.closed:
            await self._budget.turn(Priority.NEWS)
            if phase_number == self._phase_number:  # or else there is news to go first
                await self._post()
        elif self._below >= SCROLLED_AWAY and not table.record.closed and self._budget.spare():
            await self._post()
        elif live:
            await self._edit(live)

    @property
    def _phase_number(self) -> int:
        return self._table.game.phase_number if self._table.game else 0

    async def _post(self) -> None:
        """The intention is stored first. Repeating it finds a message whose id the bot never heard."""
        table = self._table
        live, repeat = table.live_message, bool(table.bookmarks.get("posting"))
        over = table.game and table.game.end  # then it is only being looked for, to be removed
        screen = Screen("…") if over else public_screens.status(table)
        shows = None if repeat else screen.looks
        self._below, self._must_repost = 0, False
        if not repeat:
            opening = not self.shows_phase
            await table.bookmark({"posting": 1, "opening": opening, "live_phase": self._phase_number})
        posts = table.bookmarks.get("live_posts", 0)
        posted = repeat and await self._channel.find_own(self.last_post, self._is_live)
        posted = posted or await self._channel.send(screen, f"live {posts} {table.bookmarks['live_phase']}")
        done = {"posting": 0, LIVE: posted, "old_live": live, "live_posts": posts + 1}
        if posted and table.bookmarks.get("opening"):
            done |= {"opening": 0, PHASE_FROM: posted}
        await table.bookmark(done)
        self._shows, self._stale_since, self._checked = shows, None, None
        await self._remove("old_live")

    def _is_live(self, message: discord.Message) -> bool:
        return any(it.game == self._table.id and it.action in ("join", "role") for it in controls_in(message))

    async def _edit(self, live: int) -> None:
        if self._clicks or not (self._stale_since or self._may_have_changed()):
            return
        if public_screens.status(self._table).looks == self._shows:
            self._stale_since = None
            return
        self._stale_since = self._stale_since or self._table.clock.now()
        editable, closed = self._token_for(live), self._table.record.closed
        if not await self._take_turn(editable is not None):
            return
        self._edited = self._table.clock.now()
        with self._drawing() as screen:
            if editable and await editable.edit(screen):
                return
            self._editable = None
            if editable:
                await self._budget.turn(Priority.LATE_TALLY)
            try:
                if not (await self._channel.edit(live, screen) or closed):
                    self.repost()
            except Rejected as rejected:
                if rejected.cause not in (Cause.TEXT_BLOCKED, Cause.BAD_REQUEST):  # then it only stays behind
                    raise

    async def _take_turn(self, has_token: bool) -> bool:
        """Whether to edit now. If not, the job is woken when it may."""
        now = self._table.clock.now()
        if self._table.record.closed:
            await self._budget.turn(Priority.HINT)
            return True
        if now < (due := self._edited + (TOKEN_EDIT_SECONDS if has_token else EDIT_SECONDS)):
            self._job.trigger_at(due)
            return False
        is_late = now - (self._stale_since or now) >= LATE_SECONDS
        if has_token or self._budget.spare(Priority.LATE_TALLY if is_late else Priority.COSMETIC):
            return True
        self._job.trigger_in(EDIT_SECONDS)
        return False

    def _token_for(self, message: int) -> Editable | None:
        clicked, editable = self._editable or (0, None)
        return editable if editable and clicked == message and editable.is_usable else None

    def _may_have_changed(self) -> bool:
        """Lines and secrets do not change it, and they are most of what happens."""
        log, record = self._table.game.log if self._table.game else [], self._table.record
        checked, self._checked = self._checked, (len(log), record)
        if checked is None or checked[1] is not record:
            return True
        return any(event.audience is None and not isinstance(event, Say) for event in log[checked[0] :])

    async def _remove(self, bookmark: str) -> None:
        if message := self._table.bookmarks.get(bookmark):
            editable = self._token_for(message)
            if not (editable and await editable.delete()):
                await self._budget.turn(Priority.TALK)
                await self._channel.delete(message)
            await self._table.bookmark({bookmark: 0})
