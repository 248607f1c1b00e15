"""The host's source of time and alarms. A test or a benchmark brings its own."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Protocol

from apscheduler.jobstores.base import JobLookupError
from apscheduler.schedulers.asyncio import AsyncIOScheduler

SLACK_SECONDS = 0.002  # run dates are rounded, and waking a moment early would find nothing due
Cancel = Callable[[], None]


class Clock(Protocol):
    def now(self) -> float:
        """Unix time."""

    def call_at(self, moment: float, callback: Callable[[], None]) -> Cancel:
        """Call back in the event loop, once `now` has reached `moment`."""

    def close(self) -> None: ...


class SystemClock:
    """Made inside a running event loop."""

    def __init__(self) -> None:
        # The default grace of one second would drop an alarm silently whenever the loop is busy.
        self._alarms = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})
        self._alarms.start()

    def now(self) -> float:
        return datetime.now(UTC).timestamp()

    def call_at(self, moment: float, callback: Callable[[], None]) -> Cancel:
        date = datetime.fromtimestamp(moment + SLACK_SECONDS, UTC)
        alarm = self._alarms.add_job(_in_the_loop, "date", run_date=date, args=[callback])

        def cancel() -> None:
            with suppress(JobLookupError):  # it has gone off
                alarm.remove()

        return cancel

    def close(self) -> None:
        self._alarms.shutdown(wait=False)


async def _in_the_loop(callback: Callable[[], None]) -> None:
    """APScheduler would run a plain function in a thread."""
    callback()
