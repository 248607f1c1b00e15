"""Closes a lobby that has been left idle."""

from dataclasses import replace

from .scheduler import Job, Scheduler
from .table import Table

LOBBY_SECONDS = 15 * 60


class LobbyClock:
    def __init__(self, table: Table, scheduler: Scheduler) -> None:
        self.job = Job(scheduler, self._watch)
        self._table = table

    def changed(self) -> None:
        if self._table.game is None and not self._table.record.closed:
            self.job.trigger()

    async def _watch(self) -> None:
        table = self._table
        if table.game or table.record.closed:
            return
        if table.clock.now() < table.record.opened + LOBBY_SECONDS:
            self.job.trigger_at(table.record.opened + LOBBY_SECONDS)
            return
        async with table.lock:
            if table.clock_stopped:
                self.job.trigger_in(LOBBY_SECONDS)
            elif table.game is None:
                await table.commit(replace(table.record, closed=True))
