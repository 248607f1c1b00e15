"""Delivers a table's public events to its channel, and keeps the live message fresh and in sight."""

import asyncio
import logging
from collections.abc import Sequence
from typing import NamedTuple

import discord

from detectors.speech.acts import ASK
from detectors.speech.tagger import tag
from games import events as ev
from games.rules import Game
from games.views import can_see

from ..failures import is_passing
from ..host.host import Host
from ..host.scheduler import Chore, now
from ..host.table import Table, line_key
from . import public_screens
from .budget import Budget, Need
from .controls import button
from .illustrator import UNILLUSTRATED, Illustrator
from .screen import MAX_CONTENT, Screen, length

RELAY_SECONDS = 1.2  # lines within this share a message: a channel takes about five messages in five seconds
EDIT_SECONDS = 3
SCROLLED_AWAY = 8  # messages below the live one
ANSWER_BUTTONS = 5
UNKNOWN_MESSAGE, THREAD_ARCHIVED = 10008, 50083
log = logging.getLogger(__name__)


class Batch(NamedTuple):
    """The events that go in one message."""

    stop: int  # where they end in the log
    screen: Screen | None = None
    lines: Sequence[ev.Say] = ()
    only_chat: bool = False


class ChannelFeed:
    def __init__(self, client: discord.Client, host: Host, table: Table, budget: Budget) -> None:
        self.chore = Chore(host.scheduler, self._deliver)
        self.done = False
        self.tried = asyncio.Event()  # the first message has gone out, or has failed to
        self._host = host
        self._table = table
        self._budget = budget
        self._channel = client.get_partial_messageable(table.sheet.channel)
        self.illustrator = Illustrator(self._channel, host, table, budget)
        self._read = table.bookmarks.get("feed", 0)
        self._below_live = 0
        self._live_gone = False
        self._live_shows: object = None
        self._next_relay = self._next_edit = 0.0

    def scrolled(self) -> None:
        self._below_live += 1
        if self._below_live >= SCROLLED_AWAY:
            self.chore.kick()

    def live_deleted(self) -> None:
        self._live_gone = True
        self.chore.kick()

    async def _deliver(self) -> None:
        table = self._table
        closed = table.sheet.closed
        try:
            if table.game and not await self._relay(table.game):
                return
            if table.bookmarks.get(UNILLUSTRATED):
                self.illustrator.chore.kick()
            await self._refresh_live()
        except (discord.Forbidden, discord.NotFound):
            await self._host.stop(table, "channel")
            closed = True
        finally:
            self.tried.set()
        self.done = closed

    async def _relay(self, game: Game) -> bool:
        """Whether the channel has caught up with the log."""
        table = self._table
        while self._read < len(game.log):
            # A batch's end is stored before it is sent, so that a repeat after a crash is the same message.
            repeat = table.bookmarks.get("feed_to", 0) > self._read
            batch = self._batch(game, table.bookmarks["feed_to"] if repeat else len(game.log))
            stop, lines = batch.stop, batch.lines
            if batch.screen:
                if batch.only_chat and stop == len(game.log) and now() < self._next_relay:
                    self.chore.kick_at(self._next_relay)
                    return False
                screen = batch.screen
                await self._budget.turn(Need.TALK if batch.only_chat else Need.NEWS)
                if batch.only_chat and not repeat and stop < len(game.log):  # lines said meanwhile ride along
                    batch = self._batch(game, len(game.log))
                    stop, lines, screen = batch.stop, batch.lines, batch.screen or screen
                await table.bookmark({"feed_to": stop})
                message = await self._send(screen, f"{table.id}f{stop}")
                self._next_relay = now() + RELAY_SECONDS
                self._below_live += 1 + len(lines) // 3
                shown = {line_key(line): message for line in lines}
                if isinstance(game.log[stop - 1], ev.End):
                    shown[UNILLUSTRATED] = message
                await table.bookmark({"feed": stop} | shown)
            self._read = stop
        return True

    def _batch(self, game: Game, limit: int) -> Batch:
        table, tell = self._table, public_screens.narrator(self._table)
        told: list[str] = []
        lines: list[ev.Say] = []
        stop = self._read
        for event in game.log[self._read : limit]:
            if isinstance(event, ev.End | ev.Reveal):
                if told:
                    break
                ending = isinstance(event, ev.End) and public_screens.ending(table, event)
                return Batch(stop + 1, ending or public_screens.reveal(table))
            shown = isinstance(event, ev.Say) and line_key(event) in table.bookmarks
            if (
                can_see(None, event)
                and not (shown or isinstance(event, ev.Vote))
                and (text := tell.tell(stop))
            ):
                if told and length("\n".join([*told, text])) > MAX_CONTENT:
                    break
                told.append(text)
                if isinstance(event, ev.Say):
                    lines.append(event)
            stop += 1
        if not told:
            return Batch(stop)
        asked = {whom: line for line in lines if (whom := addressee(line, game)) and not game.end}
        buttons = [
            button("answer", table, f"{line.id},{game.players.index(whom)}", player=whom)
            for whom, line in asked.items()
        ]
        screen = Screen("\n".join(told), items=buttons[-ANSWER_BUTTONS:])
        return Batch(stop, screen, lines, only_chat=len(lines) == len(told))

    async def _refresh_live(self) -> None:
        table, game = self._table, self._table.game
        await self._remove("old_live")
        if table.bookmarks.get("posting"):
            await self._budget.turn(Need.NEWS)
            await self._post_live()
        if game and game.end:
            await self._remove("live")
            return
        live, phase_number = table.bookmarks.get("live", 0), self._phase_number
        wanted = not live or self._live_gone or table.bookmarks.get("live_phase") != phase_number
        if wanted and not table.sheet.closed:
            await self._budget.turn(Need.NEWS)
            if phase_number == self._phase_number:  # or else there is news to go first
                await self._post_live()
        elif self._below_live >= SCROLLED_AWAY and not table.sheet.closed and self._budget.spare():
            await self._post_live()
        elif live:
            await self._edit_live(live)

    @property
    def _phase_number(self) -> int:
        return self._table.game.phase_number if self._table.game else 0

    async def _post_live(self) -> None:
        """The intention is stored first. Repeating it finds a message whose id the bot never heard."""
        table = self._table
        live, repeat = table.bookmarks.get("live", 0), bool(table.bookmarks.get("posting"))
        over = table.game and table.game.end  # then it is only being looked for, to be removed
        screen = Screen("…") if over else public_screens.status(table)
        shows = None if repeat else public_screens.standing(table)
        self._below_live, self._live_gone = 0, False
        if not repeat:
            await table.bookmark({"posting": 1, "live_phase": self._phase_number})
        posts = table.bookmarks.get("live_posts", 0)
        posted = await self._send(screen, f"{table.id}l{posts}")
        await table.bookmark({"posting": 0, "live": posted, "old_live": live, "live_posts": posts + 1})
        self._live_shows = shows
        await self._remove("old_live")

    async def _edit_live(self, live: int) -> None:
        closed = self._table.sheet.closed
        if (shows := public_screens.standing(self._table)) == self._live_shows:
            return
        if now() < self._next_edit and not closed:
            self.chore.kick_at(self._next_edit)
            return
        self._next_edit = now() + EDIT_SECONDS
        if closed:
            await self._budget.turn(Need.HINT)
        elif not self._budget.spare():
            self.chore.kick_at(self._next_edit)
            return
        try:
            await public_screens.status(self._table).edit(self._channel.get_partial_message(live))
        except discord.HTTPException as error:
            if not _out_of_reach(error):
                raise
            if not closed:
                self.live_deleted()
        self._live_shows = shows

    async def _remove(self, bookmark: str) -> None:
        if message := self._table.bookmarks.get(bookmark):
            await self._budget.turn(Need.TALK)
            try:
                await self._channel.get_partial_message(message).delete()
            except discord.HTTPException as error:
                if not _out_of_reach(error):
                    raise
            await self._table.bookmark({bookmark: 0})

    async def _send(self, screen: Screen, nonce: str) -> int:
        """The message's id, or 0 if Discord will not have this one."""
        try:
            message = await screen.post(self._channel, nonce)
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            deleted = error.code == UNKNOWN_MESSAGE  # the answer to a repeat, if the first one is gone
            if isinstance(error, discord.Forbidden | discord.NotFound) and not deleted:
                raise
            log.warning("Game %s: Discord refused a message with code %s", self._table.id, error.code)
            return 0
        return message.id


def _out_of_reach(error: discord.HTTPException) -> bool:
    """The message is gone, or is in an archived thread, which only a new message reopens."""
    return isinstance(error, discord.NotFound) or error.code == THREAD_ARCHIVED


def addressee(line: ev.Say, game: Game) -> str | None:
    """Whom a line puts a question to. Plain text counts too, or the button would mark out agents' lines."""
    if line.act is not None:
        return line.target if line.act == ASK else None
    tagged = tag(line.text, game.players, line.player, tuple(game.alive))
    return tagged.target if tagged.act == ASK else None
