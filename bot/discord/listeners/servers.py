"""Follows the changes in a server that bear on its tables: deletions, leavers and locks."""

from contextlib import suppress

import discord
from discord.ext import commands

from games.engine.commands import Abandon, Refused

from ...host.host import Host
from ...host.table import Table
from ..delivery.table_link import TableLink
from ..permissions import is_locked


class ServerListener(commands.Cog, name="Tipoff's servers"):
    def __init__(self, bot: discord.Client, host: Host, links: dict[int, TableLink]) -> None:
        self._bot = bot
        self._host = host
        self._links = links

    @commands.Cog.listener()
    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        self._deleted(deleted.channel_id, {deleted.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(deleted.channel_id, deleted.message_ids)

    def _deleted(self, channel: int, messages: set[int]) -> None:
        for table in self._host.tables_in(channel):
            if table.live_message in messages:
                self._links[table.id].feed.live.repost()

    @commands.Cog.listener()
    async def on_raw_member_remove(self, removed: discord.RawMemberRemoveEvent) -> None:
        for table in self._host.seats.tables_of(removed.user.id):
            if table.record.server == removed.guild_id:
                with suppress(Refused):
                    await self._host.departures.leave(table, removed.user.id)

    @commands.Cog.listener()
    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        self._check_locks(channel.guild)

    @commands.Cog.listener()
    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        self._check_locks(role.guild)

    def _check_locks(self, guild: discord.Guild) -> None:
        for table in self._host.tables:
            if table.record.server == guild.id:
                self.check_lock(table)

    def check_lock(self, table: Table) -> None:
        """A lock would otherwise show only at the next post, and its end only at the next try."""
        feed, channel = self._links[table.id].feed, self._bot.get_channel(table.record.channel)
        if feed.rejection or is_locked(channel):
            feed.live.repost()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._lose(deleted.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for table in self._host.tables:
            if table.record.server == guild.id:
                await self._lose(table.record.channel)

    async def _lose(self, channel: int) -> None:
        for table in self._host.tables_in(channel):
            await self._host.stop(table, Abandon("channel"))
