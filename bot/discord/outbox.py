"""One table's link with Discord: all that the bot sends and hears for it outside commands."""

import discord

from ..host.host import Host
from ..host.scheduler import Chore, now
from ..host.table import Table
from ..words import plain
from .budget import Budget
from .channel_feed import ChannelFeed
from .direct_messages import DirectMessages
from .inbox import Inbox
from .markdown import channel_link, words
from .members import Members
from .screen import Screen

RETIRE_POLL_SECONDS = 1


class Outbox:
    def __init__(
        self, client: discord.Client, host: Host, table: Table, budget: Budget, registry: dict[int, "Outbox"]
    ) -> None:
        self.members = Members(client, table, budget)
        self.dms = DirectMessages(client, host, table, budget)
        self.feed = ChannelFeed(client, host, table, budget, self.dms)
        self.inbox = Inbox(host, table, budget, self.feed, self.dms, self.members)
        self.pings = Chore(host.scheduler, self._ping)
        self._host = host
        self._table = table
        self._registry = registry
        self._retiring = Chore(host.scheduler, self._retire)
        host.crew(table).hinter.may_refresh = budget.may_refresh
        table.find_absent, table.slow_mode = self.members.absent, self.members.slow_mode
        registry[table.id] = self
        table.watchers.append(self._changed)
        self.inbox.catch_up()

    def _changed(self) -> None:
        for chore in (self.dms.chore, self.feed.chore, self.dms.hint_chore):
            chore.kick()
        if self._table.sheet.closed:
            self._retiring.kick()

    async def _ping(self) -> None:
        table = self._table
        news = Screen(words("dm.ping", game=plain(f"game.{table.sheet.kind}"), channel=channel_link(table)))
        for user in await self._host.servers.take_pings(table.sheet.channel):
            if not table.find(user):
                await self.dms.send_once(user, news)

    async def _retire(self) -> None:
        feed, dms, inbox = self.feed, self.dms, self.inbox
        if not (feed.done and dms.done and inbox.done and feed.illustrator.done):
            self._retiring.kick_at(now() + RETIRE_POLL_SECONDS)
            return
        await self._host.retire(self._table)
        for chore in (
            *(dms.chore, dms.hint_chore, dms.notice_chore, feed.chore, feed.illustrator.chore),
            *(inbox.chore, inbox.reply_chore, self.pings, self._retiring),
        ):
            chore.cancel()
        del self._registry[self._table.id]
