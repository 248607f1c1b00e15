"""Delivers a table's public events to its channel, each once and in order."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

import discord

from games.engine import events as ev
from games.engine.commands import Abandon
from games.engine.game import Game
from games.engine.views import can_see

from ...host.host import Host
from ...host.table import Table, line_key
from ...presentation.narrator import Narrator
from ...presentation.vote_counts import count_before
from ...refusals import Cause
from ..components.controls import button
from ..player_names import addressee
from ..screens import ending_screens
from ..screens.markdown import narrator
from ..screens.screen import MAX_CONTENT, Screen, length
from .budget import Budget, Priority
from .channel import Channel, Rejected
from .ending_picture import AWAITS_PICTURE, EndingPicture
from .live_message import LAST_POST, LiveMessage
from .private.direct_messages import DirectMessages

RELAY_SECONDS = 1.2  # lines within this share a message: a channel takes about five messages in five seconds
ANSWER_BUTTONS = 5
LOCKED_SECONDS = 3600  # or one phase, if that is longer; then a game whose channel stays locked is abandoned
LOCK_RETRY_SECONDS = 5, 60  # at first, and at the most
LOCK_NOTICE_SECONDS = 10


class Batch(NamedTuple):
    """The events that go in one message."""

    stop: int  # where they end in the log
    screen: Screen | None = None
    told: Sequence[int] = ()  # the indexes of those that it shows
    lines: Sequence[ev.Say] = ()

    @property
    def only_chat(self) -> bool:
        return 0 < len(self.lines) == len(self.told)


class ChannelFeed:
    def __init__(
        self, client: discord.Client, host: Host, table: Table, budget: Budget, dms: DirectMessages
    ) -> None:
        self.job = table.jobs.add(self._deliver)
        self.done = False
        self.tried = asyncio.Event()  # the first message has gone out, or has failed to
        self.rejection: Rejected | None = None  # why the channel is locked
        self._host = host
        self._table = table
        self._budget = budget
        self._dms = dms
        self.channel = Channel(client, table, budget, table.record.channel)
        self.live = LiveMessage(self.channel, table, budget, self.job)
        self.picture = EndingPicture(self.channel, host, table, budget)
        self._read = table.bookmarks.get("feed", 0)
        self._singly_until = 0
        self._next_relay = 0.0
        self._locked_since: float | None = None

    async def _deliver(self) -> None:
        """The clock stops for as long as the table cannot be told what is happening."""
        if self.done:
            return
        table, phase_clock = self._table, self._host.services(self._table).phase_clock
        closed = table.record.closed
        try:
            if table.game and not await self._relay(table.game):
                return
            await self.live.refresh()
        except Rejected as rejected:
            phase_clock.stop_for("channel", table.game is not None)
            self.done = await self._locked(rejected)
        except Exception:
            phase_clock.stop_for("channel", table.game is not None)
            raise
        else:
            phase_clock.stop_for("channel", False)
            self.done, self.rejection, self._locked_since = closed, None, None
        finally:
            self.tried.set()
            if not self.picture.done:
                self.picture.job.trigger()

    async def _locked(self, rejected: Rejected) -> bool:
        """Whether the channel is given up."""
        table, game = self._table, self._table.game
        self.rejection, self._locked_since = rejected, self._locked_since or self._table.clock.now()
        waited = self._table.clock.now() - self._locked_since
        patience = max(LOCKED_SECONDS, game.seconds(game.phase) if game else 0)
        never_shown = game is None and not table.live_message
        given_up = game.end.reason == "channel" if game and game.end else game is None and table.record.closed
        if table.record.is_sign_up and not never_shown and rejected.cause is not Cause.CHANNEL_GONE:
            self._locked_since = None  # it may be locked until game night; unlocking it is noticed at once
            self.job.trigger_in(LOCKED_SECONDS)
            return False
        if rejected.cause is Cause.CHANNEL_GONE or never_shown or given_up or waited >= patience:
            await self._host.stop(table, Abandon("channel"))
            return True
        soonest, latest = LOCK_RETRY_SECONDS
        self.job.trigger_in(min(max(soonest, waited), latest))
        if game and waited >= LOCK_NOTICE_SECONDS:
            for user in table.present:
                self._dms.remind(user, "locked")
        return False

    async def _relay(self, game: Game) -> bool:
        """Whether the channel has caught up with the log."""
        table = self._table
        while self._read < len(game.log):
            # A batch's end is stored before it is sent, so that a repeat after a crash is the same message.
            repeat = table.bookmarks.get("feed_to", 0) > self._read
            batch = self._batch(game, table.bookmarks["feed_to"] if repeat else len(game.log))
            if batch.screen:
                if batch.only_chat and batch.stop == len(game.log) and table.clock.now() < self._next_relay:
                    self.job.trigger_at(self._next_relay)
                    return False
                await self._budget.turn(Priority.TALK if batch.only_chat else Priority.NEWS)
                if batch.only_chat and not repeat and batch.stop < len(game.log):
                    batch = self._batch(game, len(game.log))  # lines said meanwhile ride along
                if not await self._send(game, batch, repeat):
                    continue
            self._read = batch.stop
        return True

    async def _send(self, game: Game, batch: Batch, repeat: bool) -> bool:
        """Whether the batch is done with. If Discord objects to it, its parts are tried one by one."""
        table, screen = self._table, batch.screen or Screen()
        await table.bookmark({"feed_to": batch.stop})
        last_post = self.live.last_post
        try:
            message = repeat and await self.channel.find_own(last_post, screen.is_shown_by)
            message = message or await self.channel.send(screen, f"feed {batch.stop} {screen.gist}")
        except Rejected as rejected:
            if rejected.cause not in (Cause.TEXT_BLOCKED, Cause.BAD_REQUEST):
                raise
            if len(batch.told) > 1:
                self._singly_until = batch.stop
                await table.bookmark({"feed_to": 0})
                return False
            await self._dms.block(batch.told[0])
            await table.bookmark({"feed": batch.stop})
            return True
        self._next_relay = self._table.clock.now() + RELAY_SECONDS
        self.live.scrolled(1 + len(batch.lines) // 3)
        shown = {line_key(line): message for line in batch.lines}
        if isinstance(game.log[batch.stop - 1], ev.End):
            shown[AWAITS_PICTURE] = message
        await table.bookmark({"feed": batch.stop, LAST_POST: message or last_post} | shown)
        return True

    def _batch(self, game: Game, limit: int) -> Batch:
        table, tell = self._table, narrator(self._table)
        told: dict[int, str] = {}
        lines: list[ev.Say] = []
        stop = self._read
        for event in game.log[self._read : limit]:
            if isinstance(event, ev.End | ev.Reveal):
                if told:
                    break
                ending = isinstance(event, ev.End) and ending_screens.ending(table, event)
                return Batch(stop + 1, ending or ending_screens.reveal(table), [stop])
            if text := self._news(tell, stop):
                too_long = length("\n".join([*told.values(), text])) > MAX_CONTENT
                if told and (too_long or self._read < self._singly_until):
                    break
                told[stop] = text
                if isinstance(event, ev.Say):
                    lines.append(event)
            stop += 1
        if not told:
            return Batch(stop)
        asked = {whom: line for line in lines if (whom := addressee(line, table)) and not game.end}
        buttons = [
            button("answer", table, f"{line.id},{game.players.index(whom)}", player=whom)
            for whom, line in asked.items()
        ]
        return Batch(
            stop, Screen("\n".join(told.values()), items=buttons[-ANSWER_BUTTONS:]), list(told), lines
        )

    def _news(self, tell: Narrator, index: int) -> str:
        """Votes show in the tally, and a line that was typed in the channel is there already."""
        event = self._table.dealt.log[index]
        is_there = isinstance(event, ev.Say) and line_key(event) in self._table.bookmarks
        if is_there or isinstance(event, ev.Vote) or not can_see(None, event):
            return ""
        return "\n".join(filter(None, [count_before(tell, index), tell.tell(index)]))
