"""The changes to a lobby that move people, and so must keep each to one quick game and tell them."""

import math
from collections.abc import AsyncIterator, Callable, Container, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random

from games.engine.commands import Refused
from games.engine.events import AnyEvent
from games.engine.settings import Settings

from ...store.records import Closing, Part, TableRecord, Weekly
from ..seats import routing, seating
from ..seats.seat_index import SeatIndex
from ..table import Table
from . import attendance, waiting_list
from .channels import Channels
from .news import News, telling

REMINDED = "reminded"  # the bookmark of when its people last heard of the start time


class Lobbies:
    def __init__(self, seats: SeatIndex, rng: Random, require_room: Callable[[TableRecord], None]) -> None:
        """`require_room` refuses one more table of that kind, if there are as many as can be served."""
        self.channels = Channels()
        self._seats = seats
        self._rng = rng
        self._require_room = require_room

    async def join(self, table: Table, user: int, name: str) -> None:
        async with self._changing(table, user):
            if seating.takes_part(table.record, user):
                raise Refused("already_joined")
            self._seats.require_free(user, table.record)
            await self._commit(table, waiting_list.with_newcomer(self._fit(table, table.record), user, name))

    async def configure(self, table: Table, settings: Settings) -> None:
        async with self._changing(table):
            admitted = (
                it for it in table.record.onlookers if settings.spectators or it.part is not Part.SPECTATOR
            )
            record = replace(table.record, settings=settings, onlookers=tuple(admitted))
            await self._commit(table, self._fit(table, record))

    async def move_up(self, table: Table) -> None:
        """Give any free seats to those who wait."""
        async with self._changing(table):
            if (record := self._fit(table, table.record)) is not table.record:
                await self._commit(table, record)

    async def remove(self, table: Table, user: int) -> None:
        """Put `user` out, and keep them out."""
        async with self._changing(table):
            told = telling(table, News.REMOVED, {user}.intersection(attendance.everyone(table.record)))
            await self._commit(table, self._fit(table, waiting_list.with_removed(table.record, user)), told)

    async def readmit(self, table: Table) -> None:
        async with self._changing(table):
            await self._commit(table, waiting_list.without_removed(table.record))

    async def drop(self, table: Table, users: Container[int | None]) -> None:
        """These are gone for good, so a weekly game of theirs ends with this one."""
        async with self._changing(table):
            record = waiting_list.without_people(table.record, users)
            if record.weekly and record.weekly.user in users:
                record = replace(record, weekly=None)
            await self._commit(table, self._fit(table, record))

    async def reschedule(self, table: Table, starts: float, weekly: Weekly | None = None) -> None:
        """Without `weekly`, a weekly game moves for this week only."""
        async with self._changing(table):
            now = table.clock.now()
            record = replace(table.record, starts=starts, weekly=weekly or table.record.weekly)
            self.channels.require_free(record, now, but=table)
            if not table.record.is_sign_up:
                self._require_room(record)
            await self._commit(table, record, self._new_time(table))
            self.channels.release(table)

    async def postpone(self, table: Table, starts: float) -> None:
        """By a little, in which it keeps its channel."""
        async with self._changing(table):
            await self._commit(table, replace(table.record, starts=starts), self._new_time(table))

    async def unschedule(self, table: Table) -> None:
        """Its time has come, and it cannot begin. From here on it is like any other lobby."""
        async with self._changing(table):
            self.take_channel(table)
            record = self._fit(table, replace(table.record, starts=None))
            await self._commit(table, record, telling(table, News.NOT_BEGUN, attendance.everyone(record)))

    def take_channel(self, table: Table) -> None:
        """Refuses if another table has it, or if a sign-up would be one table too many."""
        if (holder := self.channels.holder(table.record.channel)) is not table:
            if holder:
                raise Refused("channel_taken")
            self._require_room(replace(table.record, starts=None))
            self.channels.take(table)

    async def begin(self, table: Table, fewest_people: int = 1) -> None:
        """Whoever is in another quick game gives way to the waiting list."""
        async with self._changing(table):
            before = self._fit(table, replace(table.record, starts=None))
            if len(before.people) < fewest_people:
                raise Refused("nobody_seated")
            record = seating.seated(before, self._rng)
            honest = record.agents if record.settings.agent_preset == seating.HONEST_PRESET else ()
            events = table.rules(record.players, record.settings).deal(self._rng, honest)
            if table.rules.takes_substitutes and not record.settings.solo:
                told = telling(table, News.STANDING_BY, attendance.waiting(record))
            else:
                told = telling(table, News.NO_SEAT, attendance.waiting(record))
                others = tuple(it for it in record.onlookers if it.part is not Part.SUBSTITUTE)
                record = replace(record, onlookers=others)
            self.take_channel(table)
            attending = attendance.everyone(record).keys() - attendance.waiting(record)
            await routing.note_overlaps(self._seats, table, attending)
            told = self._moves(table, before) | told
            await self._commit(table, replace(record, epoch=table.clock.now()), told, events)

    async def close(self, table: Table, why: Closing, but: int | None = None) -> None:
        """`but` is whoever asked, and so needs no telling. It does nothing to a table that is no lobby."""
        async with table.lock:
            if table.game or table.record.closed:
                return
            record = table.record
            people = set(attendance.everyone(record))
            if why is Closing.CHANNEL and not table.live_message:
                people = set()  # its host's command is answered with the reason
            after = seating.closed(record, why)
            if after.weekly and after.weekly.has_lapsed:
                people.add(after.weekly.user)
            await table.commit(
                after, bookmarks=telling(table, News.CLOSED, (it for it in people if it != but))
            )

    async def tell(
        self, table: Table, what: News, users: Iterable[int], bookmarks: Mapping[str, int] | None = None
    ) -> None:
        async with table.lock:
            table.require_lobby()
            await table.commit(bookmarks=telling(table, what, users) | dict(bookmarks or {}))

    async def end_weekly(self, table: Table) -> None:
        """No week follows this one."""
        async with table.lock:
            if table.record.weekly:
                await table.commit(replace(table.record, weekly=None))

    @asynccontextmanager
    async def _changing(self, table: Table, *newcomers: int) -> AsyncIterator[None]:
        async with self._seats.changing(table, *newcomers):
            table.require_lobby()
            yield

    def _fit(self, table: Table, record: TableRecord) -> TableRecord:
        return waiting_list.refitted(record, lambda user: self._can_sit(table, record, user))

    def _can_sit(self, table: Table, record: TableRecord, user: int) -> bool:
        if table.find(user):
            return not self._seats.rival(user, record, but=table)
        return self._seats.is_free(user, record)

    def _new_time(self, table: Table) -> dict[str, int]:
        told = telling(table, News.RESCHEDULED, attendance.everyone(table.record))
        return told | {REMINDED: math.ceil(table.clock.now())}

    def _moves(self, table: Table, record: TableRecord) -> dict[str, int]:
        """The news for those who gain or lose a seat as the table changes to `record`."""
        up = set(attendance.waiting(table.record)).intersection(attendance.seated(record))
        down = set(attendance.seated(table.record)).intersection(attendance.waiting(record))
        busy = {user for user in down if not self._can_sit(table, record, user)}
        moves = {News.MOVED_UP: up, News.MOVED_DOWN: down - busy, News.BUSY: busy}
        return {key: at for kind, users in moves.items() for key, at in telling(table, kind, users).items()}

    async def _commit(
        self,
        table: Table,
        record: TableRecord,
        told: Mapping[str, int] | None = None,
        events: Sequence[AnyEvent] = (),
    ) -> None:
        before = table.attending
        await table.commit(record, events, self._moves(table, record) | dict(told or {}))
        for user in set(before).difference(table.attending):
            self._seats.discard(user, table)
        for user in table.attending:
            self._seats.add(user, table)
