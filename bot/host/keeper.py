"""Looks after stored data: expires old games, and erases a person on request."""

from collections.abc import Callable, Collection

from ..store import personal_data, retention
from .host import Host
from .scheduler import Chore, now

SWEEP_SECONDS = 3600


class Keeper:
    def __init__(
        self, host: Host, retention_days: int, servers: Callable[[], Collection[int] | None]
    ) -> None:
        """`servers` gives those that the bot is in, or `None` while it cannot know."""
        self.chore = Chore(host.scheduler, self._sweep)
        self._host = host
        self._days = retention_days
        self._servers = servers

    async def _sweep(self) -> None:
        database = self._host.archive.database
        if (present := self._servers()) is not None:
            await retention.note_presence(database, present, now())
            self._host.forget(await retention.expire(database, self._days, now()))
        self.chore.kick_at(now() + SWEEP_SECONDS)


async def erase(host: Host, user: int) -> tuple[int, int]:
    """How many games `user` was erased from, and how many are still being played and so were left."""
    erased = running = 0
    for number in await personal_data.games_of(host.archive, user):
        table = await host.table(number)
        async with table.lock:
            stored = await host.archive.load(number)
            if stored and stored.retired:
                await personal_data.erase_from_game(host.archive, stored, user)
                table.load(await host.archive.load(number) or stored)
                erased += 1
            else:
                running += 1
    await personal_data.erase_the_rest(host.archive, user)
    return erased, running
