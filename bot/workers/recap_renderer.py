"""Makes finished games' pictures and files. A replay ranks the game hundreds of times, so not in the bot."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from games.engine.commands import Refused

from ..host.table import Table
from ..presentation import exports
from ..store.records import StoredGame
from .process import WorkerProcess

MAKING_SECONDS = 60
IDLE_SECONDS = 600
MOST_WAITING = 100

T = TypeVar("T")


class RecapRenderer:
    def __init__(self, weights: Path) -> None:
        self.process = WorkerProcess(idle_seconds=IDLE_SECONDS)
        self._weights = weights
        self._waiting = 0

    async def picture(self, table: Table) -> tuple[bytes, str]:
        """A PNG, and what it shows."""
        return await self._make(partial(_draw, table.snapshot(), self._weights))

    async def export(self, table: Table, file_format: str) -> tuple[str, bytes]:
        return await self._make(partial(exports.export, table.snapshot(), file_format, self._weights))

    async def _make(self, work: Callable[[], T]) -> T:
        if self._waiting >= MOST_WAITING:
            raise Refused("busy")
        self._waiting += 1
        try:
            [made] = await self.process.run(MAKING_SECONDS, [work])
        finally:
            self._waiting -= 1
        return made


def _draw(stored: StoredGame, weights: Path) -> tuple[bytes, str]:
    from ..presentation.recap import picture  # Pillow and the font stay out of the bot's process

    png, description = picture.draw(stored.replay(), weights)
    return png, description  # a plain pair, since unpickling a Picture would import them there
