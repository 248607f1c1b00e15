"""Removes the posts of those who may not speak, in a server that has asked for that."""

from contextlib import suppress

import discord

from games.engine.phases import Speech

from ...host.host import Host
from ...host.table import Table
from ...store.records import Part
from ..delivery.budget import Budget, Priority
from ..delivery.channel import Channel, Rejected
from ..delivery.private.direct_messages import DirectMessages
from ..screens.markdown import words_for
from ..screens.screen import Screen

TOLD_OF_PERMISSION = "quiet_unable"  # a bookmark


class Quiet:
    def __init__(
        self, host: Host, table: Table, budget: Budget, channel: Channel, dms: DirectMessages
    ) -> None:
        self._job = table.jobs.add(self._remove)
        self._host = host
        self._table = table
        self._budget = budget
        self._channel = channel
        self._dms = dms
        self._due: dict[int, tuple[int, str]] = {}  # by message: its writer, and why

    @property
    def done(self) -> bool:
        return not self._due

    async def is_wanted(self) -> bool:
        return (await self._host.servers.settings(self._table.record.server)).quiet

    async def check(self, message: discord.Message, late: bool) -> bool:
        """Whether it is to be removed. `late` is for a post from before the channel was shown this phase."""
        why = self._why(message.author.id, late)
        if why is None or not await self.is_wanted():
            return False
        self._due[message.id] = message.author.id, why
        self._job.trigger()
        return self._channel.may_remove_posts()

    def _why(self, user: int, late: bool) -> str | None:
        """At a masked table everyone's posts go, or those that went would show who plays and who is out."""
        record, game, member = self._table.record, self._table.dealt, self._table.find(user)
        onlooker = next((it for it in record.onlookers if it.user == user), None)
        if onlooker and onlooker.part is Part.NARRATOR:
            return None
        if record.settings.masked:
            return "masked"
        if member and member.player in game.alive:
            return None if late or game.phase_spec.speech is Speech.EVERYONE else "untimely"
        if record.holdings(user):
            return "out"
        return "watcher" if onlooker and onlooker.number else None  # one who has stopped still knows secrets

    async def _remove(self) -> None:
        while self._due:
            message, (user, why) = next(iter(self._due.items()))
            if await self._removed(message):
                self._dms.remind(user, f"removed_{why}")
            elif TOLD_OF_PERMISSION not in self._table.bookmarks:
                await self._budget.turn(Priority.HINT)
                with suppress(Rejected):
                    await self._channel.send(
                        Screen(words_for(self._table)("quiet.unable")), TOLD_OF_PERMISSION
                    )
                await self._table.bookmark({TOLD_OF_PERMISSION: 1})
            del self._due[message]

    async def _removed(self, message: int) -> bool:
        """A request that is known to fail is not made, since Discord bans a bot for many of them."""
        if not self._channel.may_remove_posts():
            return False
        await self._budget.turn(Priority.TALK)
        try:
            await self._channel.delete(message)
        except Rejected:
            return False
        return True
