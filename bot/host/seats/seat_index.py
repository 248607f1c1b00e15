"""Which tables each person is at."""

import asyncio

from games.engine.commands import Refused

from ...store.records import TableRecord
from ..table import Table

MAX_SEATS = 10  # for one person: a quick game, and slow or scheduled ones


class SeatIndex:
    def __init__(self) -> None:
        self.lock = asyncio.Lock()  # held while anyone takes a seat, so that nobody takes one too many
        self._tables: dict[int, list[Table]] = {}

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
        return not self._rival(user, record) and len(self.seats_of(user)) < MAX_SEATS

    def require_free(self, user: int, record: TableRecord) -> None:
        """Refuses unless `user` can take a seat at `record` beside those that they hold."""
        if rival := self._rival(user, record):
            raise Refused("seated_elsewhere", kind=rival.record.kind, channel=rival.record.channel)
        if not self.is_free(user, record):
            raise Refused("too_many_seats", most=MAX_SEATS)

    def _rival(self, user: int, record: TableRecord) -> Table | None:
        held = self.table_of(user)
        return held if held and held.record.needs_attention and record.needs_attention else None

    def add(self, user: int, table: Table) -> None:
        if table not in self._tables.setdefault(user, []):
            self._tables[user].append(table)

    def discard(self, user: int, table: Table) -> None:
        if rest := [other for other in self._tables.pop(user, ()) if other is not table]:
            self._tables[user] = rest
