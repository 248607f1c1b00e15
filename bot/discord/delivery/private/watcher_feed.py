"""Delivers a table's news to its narrator and spectators, by DM and many events to a message."""

from games.engine import events as ev

from ....host.table import Table
from ....store.records import Onlooker
from ...screens import watcher_screens
from ...screens.markdown import narrator
from ...screens.screen import MAX_CONTENT, Screen, length
from ..budget import Priority
from .direct_messages import DirectMessages

GATHER_SECONDS = 3
SIGNATURE_ROOM = 200


class WatcherFeed:
    def __init__(self, table: Table, dms: DirectMessages) -> None:
        self._job = table.jobs.add(self._deliver)
        self._table = table
        self._dms = dms
        self._read: dict[int, int] = {}  # by watcher: they have had all the events before this
        self._next_round = 0.0

    @property
    def done(self) -> bool:
        table = self._table
        return not table.game or all(self._place(it) == len(table.game.log) for it in table.record.watchers)

    def changed(self) -> None:
        if not self.done:
            self._job.trigger()

    def _place(self, watcher: Onlooker) -> int:
        return self._read.get(watcher.number) or self._table.bookmarks.get(f"w{watcher.number}", 0)

    async def _deliver(self) -> None:
        table = self._table
        if table.clock.now() < self._next_round:
            self._job.trigger_at(self._next_round)
            return
        for watcher in table.record.watchers:
            while self._place(watcher) < len(table.dealt.log) and watcher in table.record.watchers:
                await self._send_next(watcher)

    async def _send_next(self, watcher: Onlooker) -> None:
        """A message's end is stored before it is sent, so that a repeat after a crash is the same message."""
        table, key, start = self._table, f"w{watcher.number}", self._place(watcher)
        repeat = table.bookmarks.get(f"{key}:to", 0) > start
        told, stop = self._gather(
            watcher, start, table.bookmarks[f"{key}:to"] if repeat else len(table.dealt.log)
        )
        if told:
            await table.bookmark({f"{key}:to": stop})
            opens_phase = any(isinstance(it, ev.Phase) for it in table.dealt.log[start:stop])
            items = [watcher_screens.write_button(table, watcher)] if opens_phase else []
            screen = Screen("\n".join(told), items=items)
            after = table.bookmarks.get(f"{key}:id", 0)
            sent = await self._dms.send(
                watcher.user, screen, f"{key} {stop}", Priority.HINT, after if repeat else None
            )
            await table.bookmark({key: stop, f"{key}:id": sent or after})
            self._next_round = table.clock.now() + GATHER_SECONDS
        self._read[watcher.number] = stop

    def _gather(self, watcher: Onlooker, start: int, limit: int) -> tuple[list[str], int]:
        """As much news as one message holds, and the index at which it stops."""
        tell, room = narrator(self._table), MAX_CONTENT - SIGNATURE_ROOM
        told: list[str] = []
        for index in range(start, limit):
            if text := watcher_screens.news(self._table, watcher, index, tell):
                room -= length(text) + 1
                if told and room < 0:
                    return told, index
                told.append(text)
        return told, limit
