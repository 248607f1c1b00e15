"""Takes in what a table's players type, in its channel and in DMs: each message once, and in order.

After a downtime it first reads what it missed from the history, and the clock waits for that.
"""

import logging
from contextlib import suppress

import discord

from games.engine.commands import Refused, Speak

from ...failures import log_failure
from ...host.host import Host
from ...host.scheduler import Job
from ...host.seats import routing
from ...host.seats.routing import Room
from ...host.table import Table, line_key
from ...store.database import StoreError
from .. import relay
from ..screens.error_screens import explain
from ..screens.markdown import without_ids, words_for
from ..screens.screen import Screen
from .budget import Budget, Priority
from .channel import Rejected
from .channel_feed import ChannelFeed
from .direct_messages import DirectMessages
from .live_message import PHASE_FROM
from .members import Members

SPOKEN = (discord.MessageType.default, discord.MessageType.reply)
LAST_HEARD = "last_heard"  # the bookmark of the latest line taken from the channel
RECHECK_SECONDS = 0.5
OVERLAP = 5000 << 22  # five seconds, as a difference of ids: Discord may send messages a little out of order
log = logging.getLogger(__name__)


class Inbox:
    def __init__(
        self,
        host: Host,
        table: Table,
        budget: Budget,
        feed: ChannelFeed,
        dms: DirectMessages,
        members: Members,
    ) -> None:
        self.job = Job(host.scheduler, self._take_in)
        self.reply_job = Job(host.scheduler, self._reply)
        self._host = host
        self._table = table
        self._budget = budget
        self._feed = feed
        self._dms = dms
        self._members = members
        self._waiting: dict[int, discord.Message] = {}
        self._replies: dict[int, tuple[int, Screen]] = {}  # by the message that each answers
        self._behind = False

    @property
    def done(self) -> bool:
        return not (self._waiting or self._replies)

    @property
    def _has_open_talk(self) -> bool:
        game = self._table.dealt
        return game.phase == game.talk_phase and not (game.settings.masked or game.end)

    def hear(self, message: discord.Message) -> None:
        if message.type in SPOKEN and not message.author.bot:
            self._waiting[message.id] = message
            self.job.trigger()

    def catch_up(self) -> None:
        """Messages may have been missed, since the bot was down or had lost its session."""
        if self._table.game and not self._table.game.end:
            self._behind = True
            self._host.services(self._table).phase_clock.stop_for("inbox", True)
            self.job.trigger()

    async def _take_in(self) -> None:
        """A line that cannot be stored waits here, with the clock stopped, until it can."""
        phase_clock = self._host.services(self._table).phase_clock
        try:
            while self._behind or self._waiting:
                if self._behind and self._has_open_talk and not self._feed.live.shows_phase:
                    self.job.trigger_in(RECHECK_SECONDS)  # only then is it known where the phase began
                    return
                if self._behind:
                    await self._read_history()
                    continue
                message = self._waiting[min(self._waiting)]
                in_channel = message.channel.id == self._table.record.channel
                try:
                    await (self._channel_line(message) if in_channel else self._dm(message))
                except StoreError:
                    raise
                except Exception as error:
                    log_failure(log, "A typed line was not taken in", error)
                del self._waiting[message.id]
        except Exception:
            phase_clock.stop_for("inbox", True)
            raise
        phase_clock.stop_for("inbox", False)

    async def _read_history(self) -> None:
        table = self._table
        after = max(table.bookmarks.get(PHASE_FROM, 0), table.bookmarks.get(LAST_HEARD, 0) - OVERLAP)
        if self._has_open_talk and after:
            missed = await self._feed.channel.since(after)
            if missed is None:
                await self._budget.turn(Priority.NEWS)
                with suppress(Rejected):
                    await self._feed.channel.send(Screen(words_for(table)("event.unread")), f"unread {after}")
            for message in missed or ():
                self.hear(message)
        for user in filter(self._may_have_written, table.attending):
            with suppress(Rejected):
                channel = await self._dms.channel(user, Priority.TALK)
                for message in await channel.since(self._dms.heard_from(user)) or ():
                    self.hear(message)
        self._behind = False

    def _may_have_written(self, user: int) -> bool:
        """Whether they have anyone to write to by DM, or may think so."""
        game = self._table.dealt
        try:
            to = routing.destination(self._table, user)
        except Refused:
            return False
        return bool(self._dms.heard_from(user)) and (
            to.room is not Room.TABLE
            or to.watcher is not None
            or game.settings.masked
            or game.role_of(to.player).team is not None
        )

    async def _channel_line(self, message: discord.Message) -> None:
        """Only living players' lines by day are part of the game, and only at an open table."""
        table, user = self._table, message.author.id
        game, member = table.game, table.find(user)
        if game is None or game.end or member is None or _heard_key(message) in table.bookmarks:
            return
        if member.player not in game.alive:
            self._dms.remind(user, "dead_talk")
        elif game.settings.masked:
            self._dms.remind(user, "masked_talk")
        elif game.phase != game.talk_phase or self._from_earlier_phase(message):
            self._dms.remind(user, "untimely_talk")
        elif message.content:
            replied = message.reference and message.reference.message_id
            earlier = (it.id for it in reversed(game.lines) if table.bookmarks.get(line_key(it)) == replied)
            line = Speak(
                member.player,
                without_ids(message.content, table),
                reply_to=next(earlier, None) if replied else None,
                phase_number=game.phase_number,
                already_shown=True,
            )
            try:
                await table.submit(line, message.id, {_heard_key(message): 1, LAST_HEARD: message.id})
            except Refused as refused:
                await table.bookmark({_heard_key(message): 1})
                words = words_for(table)
                text = words("dm.unrecorded", reason=words.refusal(refused))
                self._dms.notify(user, f"{refused.reason} {game.phase_number}", text)

    async def _dm(self, message: discord.Message) -> None:
        """A line that is delivered gets no answer, which halves the requests of a masked table."""
        user, key = message.author.id, _heard_key(message)
        tables = self._host.seats.tables_of(user) or [self._table]
        if any(key in table.bookmarks for table in tables):
            return
        for table in tables:  # at once, since another of their tables may be reading the same history
            table.bookmarks[key] = 1
        try:
            route = routing.route(self._host.seats, user)
            [to, *_] = route.destinations
            doubtful = self._from_earlier_phase(message) or (
                to.room is Room.TABLE and self._may_not_mean_the_table(message)
            )
            if route.certain and to.table is self._table and not doubtful:
                await self._members.require_voice(user)
                await relay.deliver(to.table, to.command(message.content), {key: 1})
                return
            reply = relay.hold(message.content, route.destinations)
        except Exception as error:
            reply = explain(error, words_for(self._table))
            if self._host.seats.games_of(user) == [self._table]:
                reply = self._dms.signed(reply)
        self._replies[message.id] = user, reply
        self.reply_job.trigger()

    def _may_not_mean_the_table(self, message: discord.Message) -> bool:
        """An open table is spoken to in its channel, and a reply is to something private."""
        unannounced = not self._feed.live.shows_phase
        return not self._table.record.settings.masked or message.reference is not None or unannounced

    def _from_earlier_phase(self, message: discord.Message) -> bool:
        return message.id < self._table.bookmarks.get(PHASE_FROM, 0)

    async def _reply(self) -> None:
        while self._replies:
            answered, (user, screen) = next(iter(self._replies.items()))
            with suppress(Rejected):
                channel = await self._dms.channel(user, Priority.TALK)
                await self._budget.turn(Priority.TALK)
                await channel.send(screen, f"reply {answered}")
            del self._replies[answered]
            for table in self._host.seats.tables_of(user):
                await table.bookmark({f"heard:{answered}": 1})


def _heard_key(message: discord.Message) -> str:
    return f"heard:{message.id}"
