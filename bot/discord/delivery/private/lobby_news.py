"""Sends a lobby's news by DM, each piece once, also after a restart."""

from datetime import UTC, datetime

from discord.utils import time_snowflake

from ....host.lobbies import news
from ....host.lobbies.news import News
from ....host.table import Table
from ...screens.lobby import lobby_screens
from ..budget import Priority
from ..live_message import LiveMessage
from .direct_messages import DirectMessages

_FOR_THE_CHANNEL_TOO = (News.REMINDER, News.RESCHEDULED, News.NOT_BEGUN)


class LobbyNews:
    def __init__(self, table: Table, dms: DirectMessages, live: LiveMessage) -> None:
        self._job = table.jobs.add(self._deliver)
        self._table = table
        self._dms = dms
        self._live = live
        self._begun = False
        # What the last process, or a failed request, may have sent without hearing so.
        self._maybe_sent = {it.bookmark for it in news.untold(table)}

    @property
    def done(self) -> bool:
        return not news.untold(self._table)

    def changed(self) -> None:
        """The deal brings the last of it."""
        if not self._begun:
            self._begun = self._table.game is not None
            self._job.trigger()

    async def _deliver(self) -> None:
        table = self._table
        untold = news.untold(table)
        if table.game is None and any(it.news in _FOR_THE_CHANNEL_TOO for it in untold):
            self._live.repost()  # where it is seen
        for what, user, bookmark in untold:
            since = table.bookmarks[bookmark]
            if screen := lobby_screens.news(table, what, user):
                after = _message_id_at(since - 1) if bookmark in self._maybe_sent else None
                self._maybe_sent.add(bookmark)
                await self._dms.send(user, screen, f"{bookmark} {since}", Priority.HINT, after)
            if table.bookmarks[bookmark] == since:
                await table.bookmark({bookmark: 0})
            self._maybe_sent.discard(bookmark)


def _message_id_at(moment: float) -> int:
    return time_snowflake(datetime.fromtimestamp(moment, UTC))
