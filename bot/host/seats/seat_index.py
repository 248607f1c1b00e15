"""Which tables each person is at."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary

from games.engine.commands import Refused

from ...store.records import TableRecord
from ..table import Table

MAX_SEATS = 10  # for one person: a quick game, and slow or scheduled ones


class SeatIndex:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by person or channel
        self._tables: dict[int, list[Table]] = {}

    @asynccontextmanager
    async def changing(self, table: Table, *newcomers: int) -> AsyncIterator[None]:
        """Holds `table`, and keeps its people and `newcomers` from taking a seat elsewhere meanwhile."""
        async with table.lock, self.holding(table.record.channel, *table.users, *newcomers):
            yield

    @asynccontextmanager
    async def holding(self, *people_or_channels: int) -> AsyncIterator[None]:
        """In one order, and after any table's lock, so that two changes cannot deadlock."""
        async with AsyncExitStack() as held:
            for key in sorted(set(people_or_channels)):
                await held.enter_async_context(self._locks.setdefault(key, asyncio.Lock()))
            yield

    def tables_of(self, user: int) -> list[Table]:
        """The lobbies and the running games that `user` is in: waiting, alive, out or watching."""
        return [table for table in self._tables.get(user, ()) if user in table.attending]

    def games_of(self, user: int) -> list[Table]:
        return [table for table in self.tables_of(user) if table.game]

    def seats_of(self, user: int) -> list[Table]:
        """The tables at which `user` is waiting or alive."""
        return [table for table in self.tables_of(user) if table.occupies(user)]

    def table_of(self, user: int) -> Table | None:
        """The one of those that has most claim on their attention."""
        return max(self.seats_of(user), key=lambda table: table.record.needs_attention, default=None)

    def is_free(self, user: int, record: TableRecord) -> bool:
        return not self.rival(user, record) and len(self.seats_of(user)) < MAX_SEATS

    def require_free(self, user: int, record: TableRecord) -> None:
        """Refuses unless `user` can take a seat at `record` beside those that they hold."""
        self.require_no_rival(user, record)
        if len(self.seats_of(user)) >= MAX_SEATS:
            raise Refused("too_many_seats", most=MAX_SEATS)

    def rival(self, user: int, record: TableRecord, but: Table | None = None) -> Table | None:
        """A table of theirs that needs their attention when `record` does. `but` is its own table."""
        others = (it for it in self.seats_of(user) if it is not but and it.record.needs_attention)
        return next(others, None) if record.needs_attention else None

    def require_no_rival(self, user: int, record: TableRecord, but: Table | None = None) -> None:
        if rival := self.rival(user, record, but):
            raise Refused("seated_elsewhere", kind=rival.record.kind, channel=rival.record.channel)

    def add(self, user: int, table: Table) -> None:
        if table not in self._tables.setdefault(user, []):
            self._tables[user].append(table)

    def discard(self, user: int, table: Table) -> None:
        if rest := [other for other in self._tables.pop(user, ()) if other is not table]:
            self._tables[user] = rest
