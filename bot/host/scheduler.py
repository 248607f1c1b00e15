"""Background work. An alarm only triggers a job, which then reads from the log what is due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from ..failures import log_failure
from .clock import Cancel, Clock

FIRST_RETRY_SECONDS = 2
LAST_RETRY_SECONDS = 60
log = logging.getLogger(__name__)


class Scheduler:
    """The jobs of one host, so that they can all be stopped."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.tasks: set[asyncio.Task[None]] = set()
        self.stopped = False

    async def stop(self) -> None:
        self.stopped = True
        self.clock.close()
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, asyncio.sleep(0), return_exceptions=True)


class Job:
    """Work that runs when triggered, never twice at once, and again later if it fails."""

    def __init__(self, scheduler: Scheduler, work: Callable[[], Awaitable[None]]) -> None:
        self._scheduler = scheduler
        self._work = work
        self._alarm: tuple[float, Cancel] | None = None
        self._triggered = self._running = self._cancelled = False
        self._retry = FIRST_RETRY_SECONDS

    def trigger(self) -> None:
        self._triggered = True
        if not (self._running or self._cancelled or self._scheduler.stopped):
            self._running = True
            task = asyncio.create_task(self._run())
            self._scheduler.tasks.add(task)
            task.add_done_callback(self._scheduler.tasks.discard)

    def trigger_at(self, moment: float) -> None:
        """Trigger no later than the Unix time `moment`. The work must ask again if it is woken early."""
        if (self._alarm is None or moment < self._alarm[0]) and not (
            self._cancelled or self._scheduler.stopped
        ):
            self._clear_alarm()
            self._alarm = moment, self._scheduler.clock.call_at(moment, self._on_alarm)

    def trigger_in(self, seconds: float) -> None:
        self.trigger_at(self._scheduler.clock.now() + seconds)

    def cancel(self) -> None:
        self._cancelled = True
        self._work = partial(asyncio.sleep, 0)  # its owner can then be freed with no full collection
        self._clear_alarm()

    def _clear_alarm(self) -> None:
        if self._alarm:
            (_, cancel), self._alarm = self._alarm, None
            cancel()

    def _on_alarm(self) -> None:
        self._clear_alarm()  # it may have been replaced just as it went off
        self.trigger()

    async def _run(self) -> None:
        try:
            while self._triggered and not self._cancelled:
                self._triggered = False
                await self._work()
            self._retry = FIRST_RETRY_SECONDS
        except Exception as error:
            log_failure(log, f"Background work failed; trying again in {self._retry} s", error)
            self.trigger_in(self._retry)
            self._retry = min(2 * self._retry, LAST_RETRY_SECONDS)
        finally:
            self._running = False


class JobGroup:
    """The jobs of one table, which all end with it."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._jobs: list[Job] = []

    def add(self, work: Callable[[], Awaitable[None]]) -> Job:
        job = Job(self._scheduler, work)
        self._jobs.append(job)
        return job

    def cancel(self) -> None:
        for job in self._jobs:
            job.cancel()
