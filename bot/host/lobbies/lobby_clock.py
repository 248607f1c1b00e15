"""Moves a lobby through time: reminds its people, begins it at its start time, or closes it when idle."""

import math
from contextlib import suppress

from games.engine.commands import Refused

from ...store.records import Closing, TableRecord
from ..seats import seating
from ..table import Table
from . import attendance
from .channels import GATHERING_SECONDS
from .lobbies import REMINDED, Lobbies
from .news import News

IDLE_SECONDS, SLOW_IDLE_SECONDS = 15 * 60, 72 * 3600
LATEST_SECONDS, SLOW_LATEST_SECONDS = 3600, 24 * 3600  # after its time; by then its people have gone
REMINDER_SECONDS = 24 * 3600, GATHERING_SECONDS  # before the start
PROMPT_SECONDS = 60  # a start that is later than this is announced first
NOTICE_SECONDS = 120  # and by so much
FAIR_SECONDS = 5 * 60  # the least that a lobby has left after a restart
RECHECK_SECONDS = 20
SAVE_SECONDS = 60
FEWEST_PEOPLE = 2  # for a game to begin by itself: someone alone may well not be there
ACTIVE, DELAYED = "active", "delayed"  # bookmarks: its last sign of life, and the start that was held up


def idle_seconds(record: TableRecord) -> int:
    return SLOW_IDLE_SECONDS if record.is_slow else IDLE_SECONDS


class LobbyClock:
    def __init__(self, table: Table, lobbies: Lobbies) -> None:
        self._job = table.jobs.add(self._watch)
        self._table = table
        self._lobbies = lobbies
        self._seen = table.record
        self._active = max(table.record.opened, table.bookmarks.get(ACTIVE, 0))
        self._open_until = table.clock.now() + FAIR_SECONDS

    def changed(self) -> None:
        table = self._table
        if table.game is None and not table.record.closed:
            if table.record is not self._seen:
                self._seen, self._active = table.record, table.clock.now()
            self._job.trigger()

    def heard(self, user: int) -> None:
        """Talk among those who wait is life too. At a masked table that would show who they are."""
        table = self._table
        if (
            table.game is None
            and not table.record.settings.masked
            and user in attendance.everyone(table.record)
        ):
            self._active = table.clock.now()
            self._job.trigger()

    async def _watch(self) -> None:
        table = self._table
        with suppress(Refused):  # it has begun or closed
            table.require_lobby()
            if table.record.substitutes:
                await self._lobbies.move_up(table)
            if table.record.starts is None and seating.is_empty(table.record):
                await self._lobbies.close(table, Closing.EMPTY)
            elif table.clock_stopped:
                self._open_until = table.clock.now() + FAIR_SECONDS
                self._job.trigger_in(RECHECK_SECONDS)
            elif table.record.starts is None:
                await self._close_if_idle()
            elif table.clock.now() < table.record.starts:
                await self._count_down(table.record.starts)
            else:
                await self._start(table.record.starts)

    async def _close_if_idle(self) -> None:
        table = self._table
        closes = max(self._active + idle_seconds(table.record), self._open_until)
        if table.clock.now() >= closes:
            await self._lobbies.close(table, Closing.IDLE)
        else:
            self._job.trigger_at(closes)
            if self._active >= max(table.record.opened, table.bookmarks.get(ACTIVE, 0)) + SAVE_SECONDS:
                await table.bookmark({ACTIVE: math.ceil(self._active)})

    async def _count_down(self, starts: float) -> None:
        table, now = self._table, self._table.clock.now()
        reminders = [starts - seconds for seconds in REMINDER_SECONDS]
        self._job.trigger_at(next((moment for moment in reminders if moment > now), starts))
        if starts - now <= GATHERING_SECONDS and not self._has_channel():
            self._job.trigger_in(RECHECK_SECONDS)
        if any(table.bookmarks.get(REMINDED, table.record.opened) < moment <= now for moment in reminders):
            await self._lobbies.tell(
                table, News.REMINDER, attendance.everyone(table.record), {REMINDED: math.ceil(now)}
            )

    async def _start(self, starts: float) -> None:
        table, now = self._table, self._table.clock.now()
        delayed = table.bookmarks.get(DELAYED) == math.ceil(starts)
        if now - starts > (SLOW_LATEST_SECONDS if table.record.is_slow else LATEST_SECONDS):
            await self._lobbies.close(table, Closing.NO_ROOM if delayed else Closing.MISSED)
        elif not self._has_channel():
            self._job.trigger_in(RECHECK_SECONDS)
            if not delayed:
                await self._lobbies.tell(
                    table, News.DELAYED, attendance.everyone(table.record), {DELAYED: math.ceil(starts)}
                )
        elif delayed or now - starts > PROMPT_SECONDS:
            await self._lobbies.postpone(table, now + NOTICE_SECONDS)
        else:
            await self._begin(starts)

    async def _begin(self, starts: float) -> None:
        table, record = self._table, self._table.record
        people = {*attendance.everyone(record), *([record.weekly.user] if record.weekly else [])}
        if absent := await table.front_end.find_absent(people):
            await self._lobbies.drop(table, absent)
        if table.record.starts == starts:  # or its host has moved it meanwhile
            try:
                await self._lobbies.begin(table, FEWEST_PEOPLE)
            except Refused:
                await self._lobbies.unschedule(table)

    def _has_channel(self) -> bool:
        try:
            self._lobbies.take_channel(self._table)
        except Refused:
            return False
        return True
