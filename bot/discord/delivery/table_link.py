"""One table's link with Discord: all that the bot sends and hears for it outside commands."""

import discord

from games.engine.settings import Settings

from ...host.host import Host
from ...host.lobbies.news import News, has_news
from ...host.table import FrontEnd, Table
from .. import house_rules
from ..lines.inbox import Inbox
from ..screens import private_screens
from .budget import Budget
from .channel_feed import ChannelFeed
from .members import Members
from .private.alerts import Alerts
from .private.direct_messages import DirectMessages, KnownDms
from .private.hint_feed import HintFeed
from .private.lobby_news import LobbyNews
from .private.watcher_feed import WatcherFeed
from .tokens import Tokens

RETIRE_POLL_SECONDS = 1


class TableLink:
    def __init__(
        self,
        client: discord.Client,
        host: Host,
        table: Table,
        budget: Budget,
        known_dms: KnownDms,
        links: dict[int, "TableLink"],
    ) -> None:
        """It keeps itself in `links`, by its table's number, until the table is retired."""
        self.tokens = Tokens(host.clock)
        self.members = Members(client, table, budget, self.tokens)
        self.dms = DirectMessages(client, host, table, budget, known_dms, self.tokens)
        self.hints = HintFeed(table, budget, self.dms, self.tokens)
        self.feed = ChannelFeed(client, host, table, budget, self.dms)
        self.inbox = Inbox(host, table, budget, self.feed, self.dms, self.members)
        self.watcher_feed = WatcherFeed(table, self.dms)
        self.alerts = Alerts(table, self.dms)
        self.lobby_news = LobbyNews(table, self.dms, self.feed.live)
        self.pings = table.jobs.add(self._ping)
        self._client = client
        self._host = host
        self._table = table
        self._links = links
        self._retiring = table.jobs.add(self._retire)
        host.services(table).hint_service.may_refresh = budget.may_refresh
        table.front_end = FrontEnd(self.members.absent, self.inbox.has_unread_lines, self.members.slow_mode)
        links[table.id] = self
        table.listeners += [
            self._changed,
            self.hints.changed,
            self.watcher_feed.changed,
            self.alerts.changed,
            self.lobby_news.changed,
        ]
        self.inbox.catch_up()

    def _changed(self) -> None:
        for job in (self.dms.job, self.feed.job):
            job.trigger()
        if self._table.record.closed:
            self._retiring.trigger()

    async def _ping(self) -> None:
        table = self._table
        news = private_screens.about_table(table, "dm.ping")
        for user in await self._host.servers.take_pings(table.record.channel):
            if not (table.find(user) or has_news(table, News.REMATCH, user)):
                await self.dms.send_once(user, news)

    async def _retire(self) -> None:
        feed, dms, inbox = self.feed, self.dms, self.inbox
        if not all(it.done for it in (feed, dms, inbox, feed.picture, self.watcher_feed, self.lobby_news)):
            self._retiring.trigger_in(RETIRE_POLL_SECONDS)
            return
        if following := await self._host.retire(self._table, await self._next_weeks_settings()):
            self._links[following.id].pings.trigger()
        del self._links[self._table.id]

    async def _next_weeks_settings(self) -> Settings | None:
        """A weekly game follows the server's settings, and ends where games are no longer allowed."""
        record = self._table.record
        if record.weekly is None:
            return None
        server = await self._host.servers.settings(record.server)
        channel = self._client.get_channel(record.channel)
        if channel and not house_rules.allows(channel, server):
            return None
        return house_rules.enforced(record.settings, server, self._client)
