"""All that the bot sends unprompted for one table."""

from contextlib import suppress

import discord

from games.commands import Refused

from ..host.host import Host
from ..host.scheduler import Chore, now
from ..host.table import Table
from ..words import plain
from .budget import Budget, Need
from .channel_feed import ChannelFeed
from .direct_messages import DirectMessages
from .markdown import channel_link, words
from .screen import Screen

RETIRE_POLL_SECONDS = 1
UNKNOWN_MEMBER = 10007


class Outbox:
    def __init__(
        self, client: discord.Client, host: Host, table: Table, budget: Budget, registry: dict[int, "Outbox"]
    ) -> None:
        self.feed = ChannelFeed(client, host, table, budget)
        self.dms = DirectMessages(client, host, table, budget)
        self.pings = Chore(host.scheduler, self._ping)
        self._client = client
        self._host = host
        self._table = table
        self._budget = budget
        self._registry = registry
        self._called_phase = 1
        self._roll_call = Chore(host.scheduler, self._call_roll)
        self._retiring = Chore(host.scheduler, self._retire)
        self._chores = (self.dms.chore, self.feed.chore, self.dms.hint_chore, self._roll_call, self._retiring)
        host.crew(table).hinter.may_refresh = budget.may_refresh
        registry[table.id] = self
        table.watchers.append(self._changed)

    def _changed(self) -> None:
        game = self._table.game
        for chore in (self.dms.chore, self.feed.chore, self.dms.hint_chore):
            chore.kick()
        if self._table.sheet.closed:
            self._retiring.kick()
        elif game and not game.end and game.phase_number != self._called_phase:
            self._called_phase = game.phase_number
            self._roll_call.kick()

    async def _ping(self) -> None:
        table = self._table
        news = Screen(words("dm.ping", game=plain(f"game.{table.sheet.kind}"), channel=channel_link(table)))
        for user in await self._host.servers.take_pings(table.sheet.channel):
            if not table.find(user):
                await self.dms.send_once(user, news)

    async def _call_roll(self) -> None:
        """Finds players who have left the server, which only a privileged intent would announce."""
        table, guild = self._table, self._client.get_guild(self._table.sheet.server)
        users = [m.user for m in table.sheet.members if m.user is not None and table.occupies(m.user)]
        if guild is None or not users or self._client.intents.members or not self._budget.may_call_roll():
            return
        with suppress(TimeoutError):  # the next phase asks again
            present = {m.id for m in await guild.query_members(user_ids=users, limit=len(users), cache=False)}
            for user in set(users) - present:
                await self._budget.turn(Need.HINT)
                try:
                    await guild.fetch_member(user)
                except discord.NotFound as error:
                    if error.code == UNKNOWN_MEMBER:
                        with suppress(Refused):
                            await self._host.leave(table, user)

    async def _retire(self) -> None:
        if not (self.feed.done and self.dms.done and self.feed.illustrator.done):
            self._retiring.kick_at(now() + RETIRE_POLL_SECONDS)
            return
        await self._host.retire(self._table)
        for chore in (*self._chores, self.pings, self.feed.illustrator.chore):
            chore.cancel()
        del self._registry[self._table.id]
