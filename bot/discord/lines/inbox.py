"""Takes in what a table's players type, in its channel and in DMs: each message once, and in order.

After a downtime it first reads what it missed from the history, and the clock waits for that.
"""

import logging
from contextlib import suppress
from dataclasses import replace

import discord

from games.engine.actions import VOTE
from games.engine.commands import Refused, Speak

from ...failures import log_failure
from ...host.host import Host
from ...host.seats import routing, typed_orders
from ...host.seats.routing import Destination, Room
from ...host.seats.typed_orders import TypedOrder
from ...host.table import Table, line_key
from ...store.database import StoreError
from ..delivery.budget import Budget, Priority
from ..delivery.channel import Rejected
from ..delivery.channel_feed import ChannelFeed
from ..delivery.live_message import PHASE_FROM
from ..delivery.members import Members
from ..delivery.private.direct_messages import DirectMessages
from ..screens import order_screens
from ..screens.error_screens import explain
from ..screens.markdown import channel_link, without_ids, words_for
from ..screens.private_screens import signature
from ..screens.screen import Screen
from . import private_lines, relay
from .private_lines import PrivateLine
from .quiet import Quiet
from .vote_receipts import VoteReceipts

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
        self._job = table.jobs.add(self._take_in)
        self._reply_job = table.jobs.add(self._reply)
        self._host = host
        self._table = table
        self._budget = budget
        self._feed = feed
        self._dms = dms
        self._members = members
        self._receipts = VoteReceipts(host, table, budget, feed)
        self._quiet = Quiet(host, table, budget, feed.channel, dms)
        self._waiting: dict[int, discord.Message] = {}
        self._replies: dict[int, tuple[int, Screen]] = {}  # by the message that each answers
        self._behind = False

    @property
    def done(self) -> bool:
        return not (self._waiting or self._replies) and self._receipts.done and self._quiet.done

    @property
    def _channel_counts(self) -> bool:
        """Whether lines or votes that are typed there now are part of the game."""
        game = self._table.dealt
        is_open = game.phase == game.talk_phase or game.phase_spec.vote_command
        return is_open and not (game.settings.masked or game.end)

    def has_unread_lines(self) -> bool:
        """In the channel. A wait for a DM could show that someone had written one."""
        return any(it.channel.id == self._table.record.channel for it in self._waiting.values())

    def hear(self, message: discord.Message) -> None:
        if message.type in SPOKEN and not message.author.bot:
            self._waiting[message.id] = message
            self._job.trigger()

    def catch_up(self) -> None:
        """Messages may have been missed, since the bot was down or had lost its session."""
        if self._table.game and not self._table.game.end:
            self._behind = True
            self._host.services(self._table).phase_clock.stop_for("inbox", True)
            self._job.trigger()

    async def _take_in(self) -> None:
        """A line that cannot be stored waits here, with the clock stopped, until it can."""
        phase_clock = self._host.services(self._table).phase_clock
        try:
            while self._behind or self._waiting:
                if self._behind and self._channel_counts and not self._feed.live.shows_phase:
                    self._job.trigger_in(RECHECK_SECONDS)  # only then is it known where the phase began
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
        if after and (self._channel_counts or await self._quiet.is_wanted()):
            missed = await self._feed.channel.since(after)
            if missed is None and self._channel_counts:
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
        """Whether they have an order to give or anyone to write to by DM, or may think so.

        A busy bot does not look for a quick table's public votes, which would take a request for each player.
        """
        game, member = self._table.dealt, self._table.find(user)
        if not self._dms.heard_from(user):
            return False
        takes_votes = self._table.record.is_slow or self._budget.has_room(Priority.FRESHER_HINT)
        if member and any(takes_votes or not action.public for action in game.actions(member.player)):
            return True
        try:
            to = routing.destination(self._table, user)
        except Refused:
            return False
        return (
            to.room is not Room.TABLE
            or to.watcher is not None
            or game.settings.masked
            or game.role_of(to.player).team is not None
        )

    async def _channel_line(self, message: discord.Message) -> None:
        """Only living players' votes and lines by day are part of the game, and only at an open table."""
        table, user = self._table, message.author.id
        game, member = table.game, table.find(user)
        if game is None or game.end or _heard_key(message.id) in table.bookmarks:
            return
        late = self._is_late(message, table)
        removed = await self._quiet.check(message, late)
        if member is None:
            return
        text, reminder = without_ids(message.content, table), None
        typed = None if game.settings.masked else typed_orders.read(table, member.player, text)
        vote = typed if typed and typed.order.ability == VOTE else None
        if member.player not in game.alive:
            reminder = "dead_talk"
        elif game.settings.masked:
            reminder = "masked_talk"
        elif game.phase != game.talk_phase or _from_earlier_phase(message, table):
            reminder = None if vote and vote.order.sure else "untimely_talk"
        elif text:
            await self._record(message, member.player, text)
        if reminder and not removed:
            self._dms.remind(user, reminder)
        if vote:
            if _heard_key(message.id) not in table.bookmarks:
                await table.bookmark({_heard_key(message.id): 1})
            await self._channel_vote(message, vote, late)

    async def _record(self, message: discord.Message, player: str, text: str) -> None:
        table, game = self._table, self._table.dealt
        replied = message.reference and message.reference.message_id
        earlier = (it.id for it in reversed(game.lines) if table.bookmarks.get(line_key(it)) == replied)
        line = Speak(
            player,
            text,
            reply_to=next(earlier, None) if replied else None,
            phase_number=game.phase_number,
            already_shown=True,
        )
        try:
            await table.submit(line, message.id, {_heard_key(message.id): 1, LAST_HEARD: message.id})
        except Refused as refused:
            await table.bookmark({_heard_key(message.id): 1})
            words = words_for(table)
            reason = words("dm.unrecorded", reason=words.refusal(refused))
            self._dms.notify(message.author.id, f"{refused.reason} {game.phase_number}", reason)

    async def _channel_vote(self, message: discord.Message, vote: TypedOrder, late: bool) -> None:
        """The channel is told only of a public vote: any other answer could show who has a vote."""
        table, user, words = self._table, message.author.id, words_for(self._table)
        if vote.action and vote.action.public:
            await self._receipts.take(vote, late)
        elif vote.is_illegal and not vote.order.sure:
            return
        elif (vote.is_plain and not late and not vote.changes_nothing) or vote.is_illegal:
            try:
                await private_lines.carry_out(self._host, vote)
            except Refused as refused:
                reason = words("order.refused", reason=words.refusal(refused))
                self._dms.notify(user, f"vote {refused.reason} {vote.phase_number}", reason)
            else:
                told = words.lines(
                    private_lines.done(vote), words("order.secret", channel=channel_link(table))
                )
                self._dms.notify(user, f"vote {message.id}", told)
        elif vote.is_worth_asking:
            asking = Screen(order_screens.question(vote), items=order_screens.answers(vote))
            self._answer(message, self._dms.signed(asking))

    async def _dm(self, message: discord.Message) -> None:
        """A line that is only delivered gets no answer, which halves the requests of a masked table."""
        user, key = message.author.id, _heard_key(message.id)
        tables = self._host.seats.tables_of(user) or [self._table]
        if any(key in table.bookmarks for table in tables):
            return
        for table in tables:  # at once, since another of their tables may be reading the same history
            table.bookmarks[key] = 1

        def may_send(to: Destination) -> bool:
            doubtful = to.room is Room.TABLE and self._may_not_mean_the_table(message)
            return to.table is self._table and not (doubtful or _from_earlier_phase(message, to.table))

        async def send(to: Destination) -> Screen:
            await self._members.require_may_speak(user)
            return await relay.deliver(to.table, to.command(message.content), {key: 1})

        late_for = [table for table in tables if self._is_late(message, table)]
        line = PrivateLine(self._host, user, message.content, send, None, late_for, True, {key: 1})
        try:
            reply, about, only_said = await line.take(may_send)
        except Exception as error:
            reply, only_said = explain(error, words_for(self._table)), False
            about = self._table if self._host.seats.games_of(user) == [self._table] else None
        if not only_said:
            self._answer(
                message, replace(reply, text=f"{reply.text}\n{signature(about)}") if about else reply
            )

    def _may_not_mean_the_table(self, message: discord.Message) -> bool:
        """An open table is spoken to in its channel, and a reply is to something private."""
        unannounced = not self._feed.live.shows_phase
        return not self._table.record.settings.masked or message.reference is not None or unannounced

    def _is_late(self, message: discord.Message, table: Table) -> bool:
        """Whether its writer may not have seen that the phase has changed."""
        return _from_earlier_phase(message, table) or (
            table is self._table and not self._feed.live.shows_phase
        )

    def _answer(self, message: discord.Message, screen: Screen) -> None:
        self._replies[message.id] = message.author.id, screen
        self._reply_job.trigger()

    async def _reply(self) -> None:
        while self._replies:
            answered, (user, screen) = next(iter(self._replies.items()))
            with suppress(Rejected):
                channel = await self._dms.channel(user, Priority.TALK)
                await self._budget.turn(Priority.TALK)
                await channel.send(screen, f"reply {answered}")
            del self._replies[answered]
            for table in self._host.seats.tables_of(user):
                await table.bookmark({_heard_key(answered): 1})


def _heard_key(message: int) -> str:
    return f"heard:{message}"


def _from_earlier_phase(message: discord.Message, table: Table) -> bool:
    return message.id < table.bookmarks.get(PHASE_FROM, 0)
