"""Which table has each channel. Sign-ups wait beside it, and take the channel shortly before they begin."""

from collections import defaultdict

from games.engine.commands import Refused

from ...store.records import TableRecord
from ..table import Table

GATHERING_SECONDS = 10 * 60  # before its start, for which a sign-up has its channel
APART_SECONDS = 30 * 60  # between two starts in one channel


class Channels:
    def __init__(self) -> None:
        self._holders: dict[int, Table] = {}
        self._tables: defaultdict[int, list[Table]] = defaultdict(list)

    def add(self, table: Table) -> None:
        self._tables[table.record.channel].append(table)
        if not (table.record.closed or table.record.is_sign_up):
            self.take(table)

    def discard(self, table: Table) -> None:
        self.release(table)
        if rest := [other for other in self._tables.pop(table.record.channel, ()) if other is not table]:
            self._tables[table.record.channel] = rest

    def take(self, table: Table) -> None:
        self._holders[table.record.channel] = table

    def release(self, table: Table) -> None:
        if self._holders.get(table.record.channel) is table:
            del self._holders[table.record.channel]

    def holder(self, channel: int) -> Table | None:
        table = self._holders.get(channel)
        return table if table and not table.record.closed else None

    def tables(self, channel: int) -> list[Table]:
        """Its holder, and then its sign-ups, the soonest first."""
        holder = self.holder(channel)
        tables = [it for it in self._tables.get(channel, ()) if it is holder or it.record.is_sign_up]
        return sorted(tables, key=lambda table: (table is not holder, table.record.starts or 0))

    def require_free(self, record: TableRecord, now: float, but: Table | None = None) -> None:
        """Refuses unless `record` can have its channel when it needs it. `but` is its own table."""
        for other in self.tables(record.channel):
            starts = other.record.starts if other.record.is_sign_up else None
            if other is but:
                continue
            if record.starts is None:
                if starts is None:
                    raise Refused("channel_taken")
                if starts - now <= GATHERING_SECONDS:
                    raise Refused("channel_booked")
            elif starts is not None and abs(starts - record.starts) < APART_SECONDS:
                raise Refused("starts_too_close", minutes=APART_SECONDS // 60)
