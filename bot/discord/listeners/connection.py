"""Stops a table's clock for as long as its players cannot reach the bot."""

import discord
from discord.ext import commands

from ...host.host import Host
from ...host.table import Table
from ..delivery.table_link import TableLink


class ConnectionListener(commands.Cog, name="Tipoff's connection"):
    def __init__(self, bot: discord.Client, host: Host, links: dict[int, TableLink]) -> None:
        self._bot = bot
        self._host = host
        self._links = links
        self._shards_down: set[int] = set()

    def check(self, table: Table) -> None:
        is_cut_off = not self._shards_down.isdisjoint(self._shards_of(table))
        self._host.services(table).phase_clock.stop_for("gateway", is_cut_off)

    def _changed(self, shard: int, up: bool, new_session: bool = False) -> None:
        """Discord sends what was missed to a resumed session, but not to a new one."""
        (self._shards_down.discard if up else self._shards_down.add)(shard)
        for table in self._host.tables:
            if new_session and shard in self._shards_of(table):
                self._links[table.id].inbox.catch_up()
            self.check(table)

    def _shards_of(self, table: Table) -> set[int]:
        """A table needs its server's shard, and shard 0, on which all DMs arrive."""
        return {0, (table.record.server >> 22) % (self._bot.shard_count or 1)}

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._changed(shard, up=False)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard: int) -> None:
        self._changed(shard, up=True, new_session=True)

    @commands.Cog.listener()
    async def on_shard_resumed(self, shard: int) -> None:
        self._changed(shard, up=True)

    @commands.Cog.listener()
    async def on_disconnect(self) -> None:
        if not isinstance(self._bot, discord.AutoShardedClient):
            self._changed(0, up=False)

    @commands.Cog.listener()
    async def on_connect(self) -> None:
        if not isinstance(self._bot, discord.AutoShardedClient):
            self._changed(0, up=True, new_session=True)

    @commands.Cog.listener()
    async def on_resumed(self) -> None:
        if not isinstance(self._bot, discord.AutoShardedClient):
            self._changed(0, up=True)
