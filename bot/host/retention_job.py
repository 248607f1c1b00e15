"""Looks after stored data: expires old games, rates new ones, and erases a person on request."""

from collections.abc import Awaitable, Callable, Collection
from uuid import uuid4

from ..store.privacy import personal_data, retention, rewriting
from .host import Host
from .scheduler import Job

SWEEP_SECONDS = 3600
REWRITE_WITHIN_SECONDS = 23 * 3600


class RetentionJob:
    def __init__(
        self, host: Host, retention_days: int, servers: Callable[[], Awaitable[Collection[int]]]
    ) -> None:
        """`servers` gives those that the bot is in."""
        self.job = Job(host.scheduler, self._sweep)
        self._host = host
        self._days = retention_days
        self._servers = servers

    async def erase(self, user: int) -> tuple[int, int]:
        """How many games `user` was erased from, and how many are still being played and so were left."""
        host, database = self._host, self._host.archive.database
        await host.withdraw(user)
        erased = running = 0
        for number in await personal_data.games_of(host.archive, user):
            if not await personal_data.is_retired(host.archive, number):
                running += 1
                continue
            table = await host.table(number)
            async with table.lock:
                table.load(await personal_data.erase_from_game(host.archive, table.snapshot(), user))
            erased += 1
        async with host.servers.seasons.lock:  # or a game that is just being rated would put them back
            others = await personal_data.erase_the_rest(host.archive, user)
        if others or erased:
            await rewriting.note_erasure(database, self._host.clock.now())
            if rewriting.is_quick(database):  # a large file waits for a quiet hour
                await self._rewrite()
        return erased, running

    async def _sweep(self) -> None:
        database = self._host.archive.database
        await retention.note_presence(database, await self._servers(), self._host.clock.now())
        expired = await retention.expire(database, self._days, self._host.clock.now())
        self._host.forget(expired)
        disturbs_nobody = rewriting.is_quick(database) or not self._host.in_play
        if (expired and disturbs_nobody) or await self._rewrite_is_due():
            await self._rewrite()
        self.job.trigger_in(SWEEP_SECONDS)
        await self._host.servers.seasons.rate_all()

    async def _rewrite_is_due(self) -> bool:
        since = await rewriting.owed_since(self._host.archive.database)
        return since is not None and (
            not self._host.in_play or self._host.clock.now() - since > REWRITE_WITHIN_SECONDS
        )

    async def _rewrite(self) -> None:
        """Games get the time back."""
        cause = f"rewriting {uuid4()}"  # two erasures can overlap
        phase_clocks = [self._host.services(table).phase_clock for table in self._host.tables]
        for phase_clock in phase_clocks:
            phase_clock.stop_for(cause, True)
        try:
            await rewriting.rewrite(self._host.archive.database, self._host.clock.now())
        finally:
            for phase_clock in phase_clocks:
                phase_clock.stop_for(cause, False)
