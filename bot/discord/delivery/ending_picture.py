"""Adds the picture to a game's ending. It comes by an edit, so that no trouble with it holds up the news."""

import logging
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import replace

from games.engine import events as ev
from games.engine.commands import Refused

from ...failures import log_failure
from ...host.host import Host
from ...host.table import Table
from ..screens import ending_screens
from .budget import Budget, Priority
from .channel import Channel, Rejected

AWAITS_PICTURE = "unillustrated"  # the bookmark of the ending's message, until that is done with

log = logging.getLogger(__name__)


class EndingPicture:
    def __init__(self, channel: Channel, host: Host, table: Table, budget: Budget) -> None:
        self.job = table.jobs.add(self._add_picture)
        self._channel = channel
        self._host = host
        self._table = table
        self._budget = budget

    @property
    def done(self) -> bool:
        return not self._table.bookmarks.get(AWAITS_PICTURE)

    async def _add_picture(self) -> None:
        table, end = self._table, self._table.dealt.end
        if self.done or end is None:
            return
        if picture := await self._picture():
            screen = replace(ending_screens.ending(table, end), picture=picture)
            await self._budget.turn(Priority.HINT)
            with suppress(Rejected):  # such as in a server that is barred from uploads
                await self._channel.edit(table.bookmarks[AWAITS_PICTURE], screen)
        await table.bookmark({AWAITS_PICTURE: 0})

    async def _picture(self) -> tuple[bytes, str] | None:
        if any(isinstance(event, ev.Say | ev.Vote) for event in self._table.dealt.log):
            try:
                return await self._host.recaps.picture(self._table)
            except (Refused, TimeoutError, BrokenExecutor) as error:
                log.warning("Game %s goes without its picture: %s", self._table.id, type(error).__name__)
            except Exception as error:
                log_failure(log, f"Game {self._table.id}: its picture failed", error)
        return None
