"""Requests about one channel, a server's or a person's DMs. Discord's refusals come out sorted by cause."""

import hashlib
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from ...failures import log_failure
from ...host.table import Table
from ...refusals import Cause, cause_of
from ..permissions import may_remove_posts
from ..screens.screen import Screen
from .budget import Budget, Priority

PAGE = 100  # messages in one request for history
MAX_NONCE = 25
_UNREMARKABLE = (Cause.DMS_CLOSED, Cause.MESSAGE_GONE, Cause.MEMBER_GONE, Cause.THREAD_ARCHIVED)
log = logging.getLogger(__name__)

T = TypeVar("T")


class Rejected(Exception):
    """Discord will not do this, however soon it is asked again. The operator has been told why."""

    def __init__(self, cause: Cause, code: int) -> None:
        super().__init__(cause)
        self.cause = cause
        self.code = code


async def perform(what: str, request: Awaitable[T]) -> T:
    """The result of `request`. A passing failure is raised as it is, and any other refusal as `Rejected`."""
    try:
        return await request
    except discord.HTTPException as error:
        cause = cause_of(error) or Cause.BAD_REQUEST
        if cause is Cause.PASSING:
            raise
        if cause not in _UNREMARKABLE:
            log_failure(log, what, error)
        raise Rejected(cause, error.code) from error


class Channel:
    def __init__(self, client: discord.Client, table: Table, budget: Budget, channel: int) -> None:
        self._client = client
        self._table = table
        self._budget = budget
        self._channel = client.get_partial_messageable(channel)
        self._place = "its channel" if channel == table.record.channel else "a DM"

    async def send(self, screen: Screen, key: str | None = None) -> int:
        """The message's id. Discord drops a prompt repeat with the same `key`: 0 if the first was deleted."""
        try:
            return (await self._ask("a post", screen.post(self._channel, key and self._nonce(key)))).id
        except Rejected as rejected:
            if rejected.cause is Cause.MESSAGE_GONE:
                return 0
            raise

    async def edit(self, message: int, screen: Screen) -> bool:
        return await self._reaches("an edit", screen.edit(self._channel.get_partial_message(message)))

    async def delete(self, message: int) -> None:
        await self._reaches("a deletion", self._channel.get_partial_message(message).delete())

    def may_remove_posts(self) -> bool:
        """Other people's. A thread that has dropped out of the cache is given a try."""
        channel = self._client.get_channel(self._channel.id)
        if isinstance(channel, discord.abc.GuildChannel) or (
            isinstance(channel, discord.Thread) and channel.parent
        ):
            return may_remove_posts(channel.permissions_for(channel.guild.me))
        return True

    async def since(self, after: int) -> list[discord.Message] | None:
        """The messages with later ids, oldest first. `None` if the bot may not read the history."""
        found: list[discord.Message] = []
        while True:
            await self._budget.turn(Priority.TALK)
            try:
                page = await self._ask("reading history", self._page(found[-1] if found else None))
            except Rejected:
                return None
            if not (page or found):  # which is how Discord answers without the permission
                return None
            found += [message for message in page if message.id > after]
            if len(page) < PAGE or page[-1].id <= after or not after:
                return found[::-1]

    async def find_own(self, after: int, fits: Callable[[discord.Message], bool]) -> int | None:
        """A message that went out though the bot never heard so. Discord forgets a nonce within minutes."""
        messages = await self.since(after) or ()
        own = (it for it in messages if it.author == self._client.user and not it.interaction_metadata)
        return next((message.id for message in own if fits(message)), None)

    async def _page(self, before: discord.Message | None) -> list[discord.Message]:
        return [message async for message in self._channel.history(limit=PAGE, before=before)]

    def _nonce(self, key: str) -> str:
        """With the moment that the lobby opened, since another database numbers its games alike."""
        unique = f"{self._table.record.opened}:{self._table.id}:{key}"
        return hashlib.sha256(unique.encode()).hexdigest()[:MAX_NONCE]

    async def _ask(self, what: str, request: Awaitable[T]) -> T:
        return await perform(f"Game {self._table.id}: {what} in {self._place} failed", request)

    async def _reaches(self, what: str, request: Awaitable[None]) -> bool:
        """Not if the message is gone, or is in an archived thread, which only a new message reopens."""
        try:
            await self._ask(what, request)
        except Rejected as rejected:
            if rejected.cause not in (Cause.MESSAGE_GONE, Cause.THREAD_ARCHIVED):
                raise
            return False
        return True
