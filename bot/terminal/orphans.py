"""Ends the games of a terminal that was killed, so that they can be exported like any other."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from games.engine.commands import Abandon

from ..host.host import Host


@contextmanager
def running(home: Path, terminal: int) -> Iterator[None]:
    """Shows other processes that this terminal is alive. Raises `Timeout` if one of them says the same."""
    path = home / f"terminal-{terminal}.lock"
    with FileLock(path, blocking=False):
        yield
    path.unlink(missing_ok=True)


async def end_orphans(host: Host, home: Path) -> None:
    """A terminal's games have its number in place of a channel."""
    for stored in await host.archive.in_play("terminal"):
        with suppress(Timeout), running(home, stored.record.channel):
            table = await host.table(stored.id)
            await host.stop(table, Abandon("stopped"))
            await host.retire(table)
