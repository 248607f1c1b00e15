"""Which tables each person is at."""

import asyncio

from games.engine.commands import Refused

from ..table import Table


class SeatIndex:
    def __init__(self) -> None:
        self.lock = asyncio.Lock()  # held while anyone takes a seat, so that nobody takes two
        self._tables: dict[int, list[Table]] = {}

    def tables_of(self, user: int) -> list[Table]:
        """The lobby that `user` waits in, and the running games that they are in, alive or out."""
        return [table for table in self._tables.get(user, ()) if user in table.present]

    def games_of(self, user: int) -> list[Table]:
        return [table for table in self.tables_of(user) if table.game]

    def table_of(self, user: int) -> Table | None:
        """The one table at which `user` is waiting or alive."""
        return next((table for table in self.tables_of(user) if table.occupies(user)), None)

    def require_free(self, user: int) -> None:
        if elsewhere := self.table_of(user):
            raise Refused("seated_elsewhere", kind=elsewhere.record.kind, channel=elsewhere.record.channel)

    def add(self, user: int, table: Table) -> None:
        if table not in self._tables.setdefault(user, []):
            self._tables[user].append(table)

    def discard(self, user: int, table: Table) -> None:
        if rest := [other for other in self._tables.pop(user, ()) if other is not table]:
            self._tables[user] = rest
