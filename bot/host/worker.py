"""Language models, in another process. When it is slow, missing or dead, games go on without it."""

import asyncio
import logging
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from detectors import catalog
from detectors.interface import LineScores, Unread

from .scheduler import Chore, Scheduler, now

if TYPE_CHECKING:
    from loky import ProcessPoolExecutor

LOAD_SECONDS = 30 * 60  # a first start downloads the backbone
READ_SECONDS = 120
REST_SECONDS = 120  # after a failure
GAMES_A_BATCH = 64
T = TypeVar("T")
Scores = list[LineScores] | None
log = logging.getLogger(__name__)


def _load(name: str, weights: Path) -> None:
    catalog.reader(name, weights)


def _read(name: str, weights: Path, batch: Sequence[Unread]) -> list[list[LineScores]]:
    return catalog.reader(name, weights).read(batch)


class Worker:
    """Scores lines for one detector, batching whatever the games have asked for meanwhile."""

    def __init__(self, name: str, weights: Path, scheduler: Scheduler) -> None:
        self.ready = False
        self._name = name
        self._weights = weights
        self._pool: ProcessPoolExecutor | None = None
        self._waiting: list[tuple[Unread, asyncio.Future[Scores]]] = []
        self._rested = 0.0
        self._chore = Chore(scheduler, self._serve)

    def warm(self) -> None:
        self._chore.kick()

    async def read(self, unread: Unread) -> Scores:
        """`None` if the model cannot be had just now."""
        scores: asyncio.Future[Scores] = asyncio.get_running_loop().create_future()
        self._waiting.append((unread, scores))
        self._chore.kick()
        return await scores

    def close(self) -> None:
        self.ready = False
        if self._pool:
            self._pool.shutdown(wait=False, kill_workers=True)
            self._pool = None

    async def _serve(self) -> None:
        try:
            if not self.ready and now() >= self._rested:
                await self._call(LOAD_SECONDS, _load, self._name, self._weights)
                self.ready = True
            while self.ready and (batch := self._waiting[:GAMES_A_BATCH]):
                unread = [lines for lines, _ in batch]
                self._answer(await self._call(READ_SECONDS, _read, self._name, self._weights, unread))
        except Exception as error:
            # Before it is ready the model has seen no chat, so its message cannot hold any.
            cause = type(error).__name__ if self.ready else repr(error)
            log.warning("The %s detector is unavailable (%s); hints use the team model", self._name, cause)
            self._rested = now() + REST_SECONDS
            self.close()
        self._answer([None] * len(self._waiting))

    def _answer(self, results: Sequence[Scores]) -> None:
        for (_, future), scores in zip(self._waiting, results, strict=False):
            if not future.done():
                future.set_result(scores)
        del self._waiting[: len(results)]

    async def _call(self, seconds: float, function: Callable[..., T], *arguments: object) -> T:
        # Unlike the standard pool, loky does not run a host bot's unguarded `bot.py` again.
        from loky import ProcessPoolExecutor

        if self._pool is None:
            threads = str(max(1, (os.cpu_count() or 2) - 1))  # a core is left for the bot
            self._pool = ProcessPoolExecutor(max_workers=1, env={"OMP_NUM_THREADS": threads})
        async with asyncio.timeout(seconds):
            return await asyncio.get_running_loop().run_in_executor(self._pool, function, *arguments)
