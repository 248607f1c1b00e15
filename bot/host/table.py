"""One lobby or game, and its only writer: a change is committed before it takes effect."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from games.catalog import GAMES
from games.engine.commands import Command, Move, Refused, Speak
from games.engine.events import AnyEvent, End, Phase, Reveal, Say, Written
from games.engine.game import Game, blocking

from ..store.archive import (
    Archive,
    bookmarks_statement,
    events_statement,
    record_statements,
    replacement_statement,
)
from ..store.records import Holder, Onlooker, StoredGame, TableRecord
from ..store.stats import result_statements
from .scheduler import JobGroup, Scheduler

LIVE = "live"  # the bookmark of the message that shows the lobby or the phase


def line_key(line: Say) -> str:
    """The bookmark of the message that shows `line`."""
    return f"line:{line.id}"


async def _nobody(users: Collection[int]) -> set[int]:
    return set()


@dataclass(frozen=True)
class FrontEnd:
    """What a table asks a front end about its users and its channel."""

    find_absent: Callable[[Collection[int]], Awaitable[set[int]]] = _nobody
    has_unread_lines: Callable[[], bool] = lambda: False
    slow_mode: Callable[[], float] = lambda: 0


class Table:
    def __init__(self, stored: StoredGame, archive: Archive, rng: Random, scheduler: Scheduler) -> None:
        self.id = stored.id
        self.rules = GAMES[stored.record.kind]
        self.rng = rng
        self.clock = scheduler.clock
        self.jobs = JobGroup(scheduler)
        self.lock = asyncio.Lock()
        self.listeners: list[Callable[[], None]] = []
        self.clock_stopped = False  # then no move is late
        self.revision = 0  # rises when an event is taken out of the log
        self.front_end = FrontEnd()
        self._archive = archive
        self.load(stored)

    def load(self, stored: StoredGame) -> None:
        self.record = stored.record
        self.game = stored.replay() if stored.log else None
        self.bookmarks = stored.bookmarks
        self.epoch = stored.record.epoch or 0.0  # differs from the record's while the clock is being skipped

    def detach(self) -> None:
        """From all that served it, so that its memory is freed at once and not at a full collection."""
        self.listeners.clear()
        self.jobs.cancel()
        self.front_end = FrontEnd()

    def snapshot(self) -> StoredGame:
        return StoredGame(self.id, self.record, list(self.dealt.log))

    @property
    def dealt(self) -> Game:
        if self.game is None:
            raise Refused("lobby_closed" if self.record.closed else "not_begun")
        return self.game

    @property
    def wording(self) -> str:
        return self.record.settings.wording

    @property
    def is_over(self) -> bool:
        """Whether its lobby has closed or its game has ended, even if there is still guessing to do."""
        return self.record.closed or (self.game is not None and self.game.end is not None)

    @property
    def live_message(self) -> int:
        """The id of the message that shows it in its channel, or 0."""
        return self.bookmarks.get(LIVE, 0)

    @property
    def solo(self) -> bool:
        return self.record.settings.solo

    def elapsed(self) -> float:
        """Seconds since the deal. It never runs backwards, whatever the system's clock does."""
        return max(round(self.clock.now() - self.epoch, 3), self.dealt.log[-1].t)

    def find(self, user: int) -> Holder | None:
        return next((member for member in self.record.members if member.user == user), None)

    def member(self, user: int) -> Holder:
        if member := self.find(user):
            return member
        raise Refused("not_playing")

    @property
    def host(self) -> Holder | Onlooker | None:
        """The narrator, or whoever opened the lobby or, once they have left, the first person who has not."""
        if self.record.narrator:
            return self.record.narrator
        left = self.game.departed if self.game else set()
        present = [member for member in self.record.people if member.player not in left]
        return max(present, key=lambda member: member.is_host, default=None)

    @property
    def present(self) -> list[int]:
        """The people who are waiting in this lobby, or are in this running game, alive or out."""
        if self.is_over:
            return []
        left = self.game.departed if self.game else set()
        return [it.user for it in self.record.members if it.user is not None and it.player not in left]

    @property
    def attending(self) -> list[int]:
        """Those who are `present`, and the narrator and the spectators."""
        return [] if self.is_over else [*self.present, *(it.user for it in self.record.watchers)]

    @property
    def users(self) -> list[int]:
        """Everyone who has, or has had, any part in it."""
        holders = (it.user for it in self.record.holders if it.user is not None)
        return [*holders, *(it.user for it in self.record.onlookers)]

    def occupies(self, user: int) -> bool:
        """Whether `user` is waiting in this lobby or alive in this game."""
        return user in self.present and (self.game is None or self.member(user).player in self.game.alive)

    def require_lobby(self) -> None:
        if self.game:
            raise Refused("already_begun")
        if self.record.closed:
            raise Refused("lobby_closed")

    def may_speak_from(self, player: str) -> float:
        """The time from which the channel's slow mode lets another line by `player` be posted."""
        game, gap = self.dealt, self.front_end.slow_mode()
        if not gap or game.audience(player) is not None:
            return 0
        return next((round(line.t + gap, 3) for line in reversed(game.lines) if line.player == player), 0)

    def _require_turn_to_speak(self, player: str, t: float) -> None:
        if t < (free := self.may_speak_from(player)):
            raise Refused("slow_mode", seconds=math.ceil(free - t))

    def would_end_phase(self, command: Command) -> bool:
        events = self.dealt.decide(command, self.elapsed(), Random(0))
        return any(isinstance(event, Phase | End) for event in events)

    async def submit(
        self, command: Command, shown_in: int | None = None, bookmarks: Mapping[str, int] | None = None
    ) -> Sequence[AnyEvent]:
        """Carry out `command`. `shown_in` is a message in which everyone can already read the line."""
        async with self.lock:
            game, t = self.dealt, self.elapsed()
            is_late = t > (game.deadline or 0) and not (game.end or self.clock_stopped)
            # A line that the table has read may have waited here, and belongs to the phase while that lasts.
            if is_late and isinstance(command, Move) and not shown_in:
                raise Refused("phase_over")
            events = game.decide(command, t, self.rng)
            if isinstance(command, Speak) and not shown_in:
                self._require_turn_to_speak(command.player, t)
            shown = {line_key(event): shown_in for event in events if shown_in and isinstance(event, Say)}
            if events:
                await self.commit(events=events, bookmarks={**shown, **(bookmarks or {})})
            return events

    async def block(self, index: int) -> None:
        """Take a player's words out of the log, because their audience could not be shown them."""
        async with self.lock:
            game = self.dealt
            if not isinstance(game.log[index], Written):
                return
            statement = replacement_statement(self.id, self.record, index, blocking(game.log[index]))
            await self._archive.database.write([statement])
            game.block(index)
            self.revision += 1
            self._tell_listeners()

    async def commit(
        self,
        record: TableRecord | None = None,
        events: Sequence[AnyEvent] = (),
        bookmarks: Mapping[str, int] | None = None,
    ) -> None:
        """Store, then apply, then tell the listeners. The caller holds the lock."""
        record = record or self.record
        if self.game and record.epoch != self.epoch:
            record = replace(record, epoch=self.epoch)
        if any(isinstance(e, Reveal) or (isinstance(e, End) and e.guess_until is None) for e in events):
            record = replace(record, closed=True)
        statements = record_statements(self.id, record) if record is not self.record else []
        if events:
            statements.append(
                events_statement(self.id, record, len(self.game.log) if self.game else 0, events)
            )
        if self.game and record.closed and not self.record.closed:
            ended = self.rules(record.players, record.settings, [*self.game.log, *events])
            statements += result_statements(self.id, record, ended)
        if bookmarks:
            statements.append(bookmarks_statement(self.id, bookmarks))
        await self._archive.database.write(statements)

        self.record = record
        self.bookmarks.update(bookmarks or {})
        if self.game:
            for event in events:
                self.game.apply(event)
        elif events:
            self.game = self.rules(record.players, record.settings, events)
            self.epoch = record.epoch or 0.0
        self._tell_listeners()

    def _tell_listeners(self) -> None:
        for listener in self.listeners:
            listener()

    async def bookmark(self, bookmarks: Mapping[str, int]) -> None:
        await self._archive.database.write([bookmarks_statement(self.id, bookmarks)])
        self.bookmarks.update(bookmarks)
