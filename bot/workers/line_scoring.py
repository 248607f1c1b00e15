"""Language models, in one other process or on a cluster. When they are slow or dead, games go on without."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from detectors import catalog
from detectors.interface import LineScores, Unread

from ..host.scheduler import Job, Scheduler
from .process import WorkerProcess

LOAD_SECONDS = 30 * 60  # a first start downloads the backbone
RELOAD_SECONDS = 120
READ_SECONDS = 30
SECONDS_A_LINE = 0.5
LINES_A_CALL = 200  # but a game's lines stay together
FIRST_REST_SECONDS = 5  # after a failure
LAST_REST_SECONDS = 300
Scores = list[LineScores] | None
Request = tuple[Unread, asyncio.Future[Scores]]
log = logging.getLogger(__name__)


def _load(name: str, weights: Path) -> None:
    catalog.reader(name, weights)


def _read(name: str, weights: Path, batch: Sequence[Unread]) -> list[list[LineScores]]:
    return catalog.reader(name, weights).read(batch)


class LineScorers:
    """One for each detector that is in use. They share one process, and so one copy of each model."""

    def __init__(self, weights: Path, scheduler: Scheduler, cluster: str | None) -> None:
        self.process = WorkerProcess(cluster)
        self._weights = weights
        self._scheduler = scheduler
        self._scorers: dict[str, LineScorer] = {}

    def get(self, name: str) -> "LineScorer | None":
        if name not in self._scorers and catalog.load(name, self._weights).reads_lines:
            self._scorers[name] = LineScorer(name, self._weights, self.process, self._scheduler)
        return self._scorers.get(name)


class LineScorer:
    """Scores lines for one detector, batching whatever the games have asked for meanwhile."""

    def __init__(self, name: str, weights: Path, process: WorkerProcess, scheduler: Scheduler) -> None:
        self.ready = False
        self._clock = scheduler.clock
        self._name = name
        self._weights = weights
        self._process = process
        self._waiting: list[Request] = []
        self._rest = FIRST_REST_SECONDS
        self._rested = 0.0
        self._load_seconds = LOAD_SECONDS
        self._job = Job(scheduler, self._serve)

    def warm(self) -> None:
        self._job.trigger()

    async def read(self, unread: Unread) -> Scores:
        """`None` if the model cannot be had just now."""
        scores: asyncio.Future[Scores] = asyncio.get_running_loop().create_future()
        self._waiting.append((unread, scores))
        self._job.trigger()
        return await scores

    async def _serve(self) -> None:
        try:
            if not self.ready and self._clock.now() >= self._rested:
                await self._process.run(self._load_seconds, [partial(_load, self._name, self._weights)])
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
            self._rested, self._rest = self._clock.now() + self._rest, min(2 * self._rest, LAST_REST_SECONDS)
        self._answer([None] * len(self._waiting))

    async def _read_some(self) -> None:
        lanes, lines = self._process.lanes, 0
        batch: list[Unread] = []
        for unread, _ in self._waiting:
            batch.append(unread)
            lines += len(unread.view.lines) - unread.start
            if lines >= LINES_A_CALL * lanes:
                break
        size = -(-len(batch) // lanes)
        parts = [batch[start : start + size] for start in range(0, len(batch), size)]
        calls = [partial(_read, self._name, self._weights, part) for part in parts]
        results = await self._process.run(READ_SECONDS + SECONDS_A_LINE * lines, calls)
        self._answer([scores for part in results for scores in part])

    def _answer(self, results: Sequence[Scores]) -> None:
        for (_, future), scores in zip(self._waiting, results, strict=False):
            if not future.done():
                future.set_result(scores)
        del self._waiting[: len(results)]
