"""Language models, in one other process or on a cluster. When they are slow or dead, games go on without."""

import asyncio
import logging
import os
import signal
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import TypeVar

from detectors import catalog
from detectors.interface import DetectorError, LineScores, Unread

from ..cluster import Cluster
from .scheduler import Chore, Scheduler, now

LOAD_SECONDS = 30 * 60  # a first start downloads the backbone
RELOAD_SECONDS = 120
READ_SECONDS = 30
SECONDS_A_LINE = 0.5
LINES_A_CALL = 200  # but a game's lines stay together
FIRST_REST_SECONDS = 5  # after a failure
LAST_REST_SECONDS = 300
T = TypeVar("T")
Scores = list[LineScores] | None
Order = tuple[Unread, asyncio.Future[Scores]]
log = logging.getLogger(__name__)


def _settle_in(bot: int) -> None:
    def die_with_bot() -> None:
        while os.getppid() == bot:
            time.sleep(1)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches it too, and is the bot's to handle
    if os.name == "posix":
        os.nice(5)
        threading.Thread(target=die_with_bot, daemon=True).start()


def _load(name: str, weights: Path) -> None:
    catalog.reader(name, weights)


def _read(name: str, weights: Path, batch: Sequence[Unread]) -> list[list[LineScores]]:
    return catalog.reader(name, weights).read(batch)


class Workers:
    """A `Worker` for each detector that is in use. They share one process, and so one copy of each model."""

    def __init__(self, weights: Path, scheduler: Scheduler, cluster: str | None) -> None:
        self.weights = weights
        self.lanes = 1  # calls that can run at once
        self._scheduler = scheduler
        self._cluster = cluster
        self._workers: dict[str, Worker] = {}
        self._executor: Executor | None = None
        self._stop: Callable[[], object] = lambda: None
        self._turn = asyncio.Lock()

    def get(self, name: str) -> "Worker | None":
        if name not in self._workers and catalog.load(name, self.weights).reads_lines:
            self._workers[name] = Worker(name, self, self._scheduler)
        return self._workers.get(name)

    async def run(self, seconds: float, calls: Sequence[Callable[[], T]]) -> list[T]:
        """The time allowed starts with the caller's turn, since another detector may be loading."""
        async with self._turn:
            try:
                async with asyncio.timeout(seconds):
                    executor = self._executor or await self._start()
                    running = (asyncio.wrap_future(executor.submit(call)) for call in calls)
                    results = await asyncio.gather(*running, return_exceptions=True)
                for result in results:
                    if isinstance(result, asyncio.CancelledError):  # Dask's word for a lost scheduler
                        raise ConnectionError
                    if isinstance(result, BaseException):
                        raise result
            except DetectorError:
                raise  # one model is missing, and the process is sound
            except Exception:
                await self.close()
                raise
            return [result for result in results if not isinstance(result, BaseException)]

    async def close(self) -> None:
        if self._executor:
            self._executor = None
            await asyncio.to_thread(self._stop)

    async def _start(self) -> Executor:
        if self._cluster:
            self._executor = cluster = Cluster(self._cluster)
            self._stop = cluster.shutdown
            self.lanes = await asyncio.to_thread(cluster.connect)
            return cluster
        # Unlike the standard pool, loky does not run a host bot's unguarded `bot.py` again.
        from loky import ProcessPoolExecutor

        threads = str(max(1, (os.cpu_count() or 2) - 1))  # a core is left for the bot
        # By default loky takes a growth of 300 MB for a leak and starts afresh, but that is one more model.
        env = {"OMP_NUM_THREADS": threads, "LOKY_MAX_MEMORY_LEAK_SIZE": "4e9"}
        pool = ProcessPoolExecutor(1, initializer=_settle_in, initargs=(os.getpid(),), env=env)
        self._executor, self._stop = pool, partial(pool.shutdown, kill_workers=True)
        return self._executor


class Worker:
    """Scores lines for one detector, batching whatever the games have asked for meanwhile."""

    def __init__(self, name: str, workers: Workers, scheduler: Scheduler) -> None:
        self.ready = False
        self._name = name
        self._workers = workers
        self._waiting: list[Order] = []
        self._rest = FIRST_REST_SECONDS
        self._rested = 0.0
        self._load_seconds = LOAD_SECONDS
        self._chore = Chore(scheduler, self._serve)

    def warm(self) -> None:
        self._chore.kick()

    async def read(self, unread: Unread) -> Scores:
        """`None` if the model cannot be had just now."""
        scores: asyncio.Future[Scores] = asyncio.get_running_loop().create_future()
        self._waiting.append((unread, scores))
        self._chore.kick()
        return await scores

    async def _serve(self) -> None:
        try:
            if not self.ready and now() >= self._rested:
                await self._workers.run(
                    self._load_seconds, [partial(_load, self._name, self._workers.weights)]
                )
                self.ready, self._load_seconds = True, RELOAD_SECONDS
                log.info("The %s detector is ready", self._name)
            while self.ready and self._waiting:
                await self._read_some()
                self._rest = FIRST_REST_SECONDS
        except Exception as error:
            # Before it is ready the model has seen no chat, so its message cannot hold any.
            cause = type(error).__name__ if self.ready else repr(error)
            log.warning("The %s detector is unavailable (%s); hints use the team model", self._name, cause)
            self.ready = False
            self._rested, self._rest = now() + self._rest, min(2 * self._rest, LAST_REST_SECONDS)
        self._answer([None] * len(self._waiting))

    async def _read_some(self) -> None:
        lanes, lines = self._workers.lanes, 0
        batch: list[Unread] = []
        for unread, _ in self._waiting:
            batch.append(unread)
            lines += len(unread.view.lines) - unread.start
            if lines >= LINES_A_CALL * lanes:
                break
        size = -(-len(batch) // lanes)
        parts = [batch[start : start + size] for start in range(0, len(batch), size)]
        calls = [partial(_read, self._name, self._workers.weights, part) for part in parts]
        results = await self._workers.run(READ_SECONDS + SECONDS_A_LINE * lines, calls)
        self._answer([scores for part in results for scores in part])

    def _answer(self, results: Sequence[Scores]) -> None:
        for (_, future), scores in zip(self._waiting, results, strict=False):
            if not future.done():
                future.set_result(scores)
        del self._waiting[: len(results)]
