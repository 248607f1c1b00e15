"""Plugs Tipoff into a discord.py bot, its own or someone else's."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import Random

import discord
from discord.ext import commands
from filelock import FileLock, Timeout

from games.engine.commands import Refused
from games.engine.settings import DEFAULT_LANGUAGE

from ..config import Config
from ..errors import UserError
from ..failures import log_failure
from ..host.clock import Clock
from ..host.host import Host
from ..host.retention_job import RetentionJob
from ..host.table import Table
from ..presentation.words import Words
from .commands import game_group
from .commands.tipoff_group import erase_caller
from .commands.translator import translate_commands
from .components.clicks import HANDLERS
from .components.controls import ERASE, Control, receiver
from .delivery.budget import Budget
from .delivery.channel import Rejected, perform
from .delivery.private.direct_messages import KNOWN_DM_SECONDS, KNOWN_DMS, KnownDms
from .delivery.table_link import TableLink
from .listeners.connection import ConnectionListener
from .listeners.servers import ServerListener
from .request import Answer, CommandContext, Request
from .screens.error_screens import explain
from .screens.markdown import MARKDOWN

AnyBot = commands.Bot | commands.AutoShardedBot
log = logging.getLogger(__name__)


class Tipoff(commands.Cog):
    host: Host

    def __init__(
        self,
        bot: AnyBot,
        config: Config,
        *,
        guest: bool,
        rng: Random | None = None,
        clock: Clock | None = None,
    ) -> None:
        self._bot = bot
        self._config = config
        self._guest = guest
        self._rng = rng
        self._clock = clock
        self._links: dict[int, TableLink] = {}
        self._only_bot = FileLock(config.database.with_suffix(".lock"), blocking=False, thread_local=False)
        self._budget = Budget(config.requests_per_second)
        self._command_names: list[str] = []
        self._receiver = receiver(self._use_control)
        self._unloaded = False
        self._resuming: asyncio.Task[None] | None = None

    async def cog_load(self) -> None:
        self._claim_database()  # first, or a newer bot would migrate the file under a running one
        try:
            self.host = await Host.open(self._config, "discord", self._rng, self._clock)
        except BaseException:
            self._only_bot.release()
            raise
        self._known_dms = KnownDms(KNOWN_DMS, KNOWN_DM_SECONDS, self.host.clock.now)
        self.host.on_table = self._serve
        self.host.admits = self._budget.admits
        self._retention = RetentionJob(self.host, self._config.retention_days, self._servers)
        self._connection = ConnectionListener(self._bot, self.host, self._links)
        self._server_changes = ServerListener(self._bot, self.host, self._links)
        try:
            await self._bot.add_cog(self._connection)
            await self._bot.add_cog(self._server_changes)
            self._bot.add_dynamic_items(self._receiver)
            for command in game_group.commands(CommandContext(self.host, self._answer), self._config):
                self._bot.tree.add_command(command)
                self._command_names.append(command.name)
            await translate_commands(self._bot.tree, self._command_names)
            if self._bot.is_ready():
                await self._resumed()
        except BaseException:
            await self.cog_unload()
            raise

    async def cog_unload(self) -> None:
        """Games in play stay in the database, and go on at the next load."""
        self._unloaded = True
        for listener in (self._connection, self._server_changes):
            await self._bot.remove_cog(listener.qualified_name)
        if self._guest:  # a bot of our own is closing, and until it has, its commands get an answer
            self._bot.remove_dynamic_items(self._receiver)
            for name in self._command_names:
                self._bot.tree.remove_command(name)
        await self.host.close()
        self._only_bot.release()

    def _claim_database(self) -> None:
        self._config.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            self._only_bot.acquire()
        except Timeout:
            advice = "Stop that one, or give this one its own TIPOFF_HOME"
            raise UserError(f"another bot is using {self._config.database}. {advice}") from None

    def _serve(self, table: Table) -> None:
        TableLink(self._bot, self.host, table, self._budget, self._known_dms, self._links)
        self._server_changes.check_lock(table)
        self._connection.check(table)

    async def _servers(self) -> set[int]:
        """From Discord, since the cache misses a removal in an outage, and other processes' shards."""
        return {guild.id async for guild in self._bot.fetch_guilds(limit=None, with_counts=False)}

    async def _resume(self) -> None:
        try:
            await self.host.resume()
        except Exception:
            self._resuming = None  # the next event tries again
            raise
        self._retention.job.trigger()

    async def _resumed(self) -> None:
        """Clocks restart only once Discord is connected, and before any action is looked at."""
        self._resuming = self._resuming or asyncio.create_task(self._resume())
        await asyncio.shield(self._resuming)

    async def _answer(
        self, interaction: discord.Interaction, action: Callable[[Request], Awaitable[Answer]]
    ) -> None:
        async def once_resumed(request: Request) -> Answer:
            if self._unloaded:
                raise Refused("stopping")
            await self._resumed()
            return await action(request)

        await Request(interaction, self.host, self._links).answer(once_resumed)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._resumed()

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """discord.py has no dynamic items for forms."""
        if interaction.type is discord.InteractionType.modal_submit:
            await self._use_control(interaction)

    async def _use_control(self, interaction: discord.Interaction) -> None:
        custom_id = str(dict(interaction.data or ()).get("custom_id"))
        if custom_id == ERASE:
            await self._answer(interaction, lambda request: erase_caller(request, self._retention))
        elif control := Control.parse(custom_id):
            await self._answer(interaction, lambda request: HANDLERS.handle(request, control))

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author == self._bot.user:
            return
        try:
            await self._resumed()
            if table := self.host.table_in(message.channel.id):
                self._links[table.id].feed.live.scrolled()
                self._links[table.id].inbox.hear(message)
                self.host.services(table).lobby_clock.heard(message.author.id)
            elif message.guild is None and not message.author.bot:
                await self._hear_dm(message)
        except Exception as error:
            log_failure(log, "A typed line was not taken in", error)

    async def _hear_dm(self, message: discord.Message) -> None:
        """As a guest, a stranger's DM may be for the host bot. Nor may a flood use up the games' requests."""
        seats, user = self.host.seats, message.author.id
        if games := seats.games_of(user):
            self._links[games[0].id].inbox.hear(message)
        elif not self._guest and self._budget.spare():
            lobby = seats.table_of(user)
            words = Words(lobby.wording if lobby else DEFAULT_LANGUAGE, MARKDOWN)
            answer = explain(Refused("not_begun" if lobby else "no_seat"), words)
            with suppress(Rejected):
                await perform("An answer to a DM failed", answer.post(message.channel))
