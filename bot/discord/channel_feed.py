"""Delivers a table's public events to its channel, each once and in order."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

import discord

from detectors.speech.acts import ASK
from detectors.speech.tagger import tag
from games import events as ev
from games.rules import Game
from games.views import can_see

from ..host.host import Host
from ..host.scheduler import Chore, now
from ..host.table import Table, line_key
from . import public_screens
from .budget import Budget, Need
from .channel import Channel
from .controls import button
from .illustrator import UNILLUSTRATED, Illustrator
from .live_message import LiveMessage
from .screen import MAX_CONTENT, Screen, length

RELAY_SECONDS = 1.2  # lines within this share a message: a channel takes about five messages in five seconds
ANSWER_BUTTONS = 5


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
        self._channel = Channel(client, table.sheet.channel)
        self.live = LiveMessage(self._channel, table, budget, self.chore)
        self.illustrator = Illustrator(self._channel, host, table, budget)
        self._read = table.bookmarks.get("feed", 0)
        self._next_relay = 0.0

    async def _deliver(self) -> None:
        table = self._table
        closed = table.sheet.closed
        try:
            if table.game and not await self._relay(table.game):
                return
            await self.live.refresh()
        except (discord.Forbidden, discord.NotFound):
            await self._host.stop(table, "channel")
            closed = True
        finally:
            self.tried.set()
            if not self.illustrator.done:
                self.illustrator.chore.kick()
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
                message = await self._channel.send(screen, f"{table.id}f{stop}")
                self._next_relay = now() + RELAY_SECONDS
                self.live.scrolled(1 + len(lines) // 3)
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


def addressee(line: ev.Say, game: Game) -> str | None:
    """Whom a line puts a question to. Plain text counts too, or the button would mark out agents' lines."""
    if line.act is not None:
        return line.target if line.act == ASK else None
    tagged = tag(line.text, game.players, line.player, tuple(game.alive))
    return tagged.target if tagged.act == ASK else None
