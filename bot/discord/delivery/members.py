"""What a table's server says of its people, which only a privileged intent would announce."""

import asyncio
import logging
from collections.abc import Collection

import discord
from cachetools import TTLCache

from games.engine.commands import Refused

from ...failures import log_failure
from ...host.table import Table
from ...refusals import Cause, cause_of
from ..screens.markdown import countdown
from .budget import Budget, Priority
from .tokens import Tokens

LISTING_SECONDS = 2  # a phase's end waits no longer than this for the gateway
TRUSTED_SECONDS = 30  # how long a busy bot takes someone's standing to hold
PRESENT_SECONDS = 240  # and, unless a vote hangs on it, someone who has acted in the channel to be there
MOST_PEOPLE = 100
log = logging.getLogger(__name__)


class Members:
    def __init__(self, client: discord.Client, table: Table, budget: Budget, tokens: Tokens) -> None:
        self._client = client
        self._table = table
        self._budget = budget
        self._tokens = tokens
        self._timeouts: TTLCache[int, float | None] = TTLCache(MOST_PEOPLE, TRUSTED_SECONDS, table.clock.now)

    async def absent(self, users: Collection[int]) -> set[int]:
        """Those who have left the server. Anyone whom Discord cannot be asked about is taken to be there."""
        guild = self._client.get_guild(self._table.record.server)
        if guild is None or not users:
            return set()
        game = self._table.game
        before_vote = game is None or game.phase_spec.vote_command
        if self._budget.may_list_members(before_vote):
            doubtful = set(users) - await self._listed(guild, list(users))
            for _ in doubtful:
                await self._budget.turn(Priority.NEWS)
        else:
            lately = self._table.clock.now() - PRESENT_SECONDS
            unseen = (user for user in users if before_vote or not self._tokens.acted_since(user, lately))
            doubtful = {user for user in unseen if self._budget.spare(Priority.FRESHER_HINT)}
        standings = await asyncio.gather(*(self._timed_out_until(guild, user) for user in doubtful))
        return {user for user, until in zip(doubtful, standings, strict=True) if until is None}

    async def require_may_speak(self, user: int) -> None:
        """The bot does not say for someone what the server would not let them say themselves."""
        guild = self._client.get_guild(self._table.record.server)
        if guild is None:
            return
        if user not in self._timeouts:
            await self._budget.turn(Priority.TALK)
            until = self._timeouts[user] = await self._timed_out_until(guild, user)
        elif (until := self._timeouts[user]) or self._budget.spare():
            until = self._timeouts[user] = await self._timed_out_until(guild, user)
        if until is None:
            raise Refused("left_server")
        if until > self._table.clock.now():
            raise Refused("timed_out", when=countdown(until))

    def slow_mode(self) -> float:
        """The seconds that the game's channel puts between one person's messages."""
        return getattr(self._client.get_channel(self._table.record.channel), "slowmode_delay", 0)

    async def _listed(self, guild: discord.Guild, users: list[int]) -> set[int]:
        """One request on the gateway covers a whole table."""
        try:
            async with asyncio.timeout(LISTING_SECONDS):
                return {
                    it.id for it in await guild.query_members(user_ids=users, limit=len(users), cache=False)
                }
        except Exception as error:
            log_failure(log, f"Game {self._table.id}: its members were not listed", error)
            return set(users)

    async def _timed_out_until(self, guild: discord.Guild, user: int) -> float | None:
        """0 if they are not timed out, and `None` if they have left the server."""
        try:
            until = (await guild.fetch_member(user)).timed_out_until
        except Exception as error:
            if cause_of(error) is Cause.MEMBER_GONE:
                return None
            log_failure(log, f"Game {self._table.id}: a member was not looked up", error)
            return 0
        return until.timestamp() if until else 0
