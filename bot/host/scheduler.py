"""Background work. APScheduler only wakes a chore, which then reads from the log what is due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from uuid import uuid4

from apscheduler.jobstores.base import JobLookupError
from apscheduler.schedulers.asyncio import AsyncIOScheduler

from ..failures import log_failure

FIRST_RETRY_SECONDS = 2
LAST_RETRY_SECONDS = 60
SLACK_SECONDS = 0.002  # run dates are rounded, and waking a moment early would find nothing due
log = logging.getLogger(__name__)


def now() -> float:
    return datetime.now(UTC).timestamp()


class Scheduler:
    def __init__(self) -> None:
        # The default grace of one second would drop a job silently whenever the loop is busy.
        defaults = {"misfire_grace_time": None, "max_instances": 10}
        self.alarms = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)
        self.tasks: set[asyncio.Task[None]] = set()
        self.stopped = False
        self.alarms.start()

    async def stop(self) -> None:
        self.stopped = True
        self.alarms.shutdown(wait=False)
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, asyncio.sleep(0), return_exceptions=True)


class Chore:
    """Work that runs when kicked, never twice at once, and again later if it fails."""

    def __init__(self, scheduler: Scheduler, work: Callable[[], Awaitable[None]]) -> None:
        self._scheduler = scheduler
        self._work = work
        self._id = uuid4().hex
        self._alarm: float | None = None
        self._kicked = self._running = self._cancelled = False
        self._retry = FIRST_RETRY_SECONDS

    def kick(self) -> None:
        self._kicked = True
        if not (self._running or self._cancelled or self._scheduler.stopped):
            self._running = True
            task = asyncio.create_task(self._run())
            self._scheduler.tasks.add(task)
            task.add_done_callback(self._scheduler.tasks.discard)

    def kick_at(self, moment: float) -> None:
        """Kick no later than the Unix time `moment`. The work must ask again if it is woken early."""
        if (self._alarm is None or moment < self._alarm) and not (self._cancelled or self._scheduler.stopped):
            self._alarm = moment
            date = datetime.fromtimestamp(moment + SLACK_SECONDS, UTC)
            self._scheduler.alarms.add_job(
                self._ring, "date", run_date=date, id=self._id, replace_existing=True
            )

    def cancel(self) -> None:
        self._cancelled = True
        self._work = partial(asyncio.sleep, 0)  # its owner can then be freed with no full collection
        with suppress(JobLookupError):
            self._scheduler.alarms.remove_job(self._id)

    async def _ring(self) -> None:
        self._alarm = None
        self.kick()

    async def _run(self) -> None:
        try:
            while self._kicked and not self._cancelled:
                self._kicked = False
                await self._work()
            self._retry = FIRST_RETRY_SECONDS
        except Exception as error:
            log_failure(log, f"Background work failed; trying again in {self._retry} s", error)
            self.kick_at(now() + self._retry)
            self._retry = min(2 * self._retry, LAST_RETRY_SECONDS)
        finally:
            self._running = False
