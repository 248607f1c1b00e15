"""Delivers a table's private events. Each player has a bookmark in the log, so a restart loses none."""

import asyncio
from collections.abc import Awaitable, Iterable
from contextlib import nullcontext, suppress
from dataclasses import replace

import discord
from cachetools import TTLCache

from games.engine import events as ev

from ....failures import is_passing
from ....host.host import Host
from ....host.table import Table
from ....presentation.words import Markup
from ....refusals import Cause
from ....store.records import Holder, Onlooker
from ...screens import private_screens
from ...screens.markdown import channel_link, words_for
from ...screens.screen import Screen
from ..budget import Budget, Priority
from ..channel import Channel, Rejected, perform
from ..live_message import PHASE_FROM
from ..tokens import Tokens

KNOWN_DMS, KNOWN_DM_SECONDS = 50_000, 3600
KnownDms = TTLCache[int, int]  # the DM channels that lately took a message, by person


class DirectMessages:
    def __init__(
        self,
        client: discord.Client,
        host: Host,
        table: Table,
        budget: Budget,
        known: KnownDms,
        tokens: Tokens,
    ) -> None:
        self.job = table.jobs.add(self._deliver)
        self._notice_job = table.jobs.add(self._deliver_notices)
        self._client = client
        self._host = host
        self._table = table
        self._budget = budget
        self._known = known
        self._tokens = tokens
        self._warned: set[int] = set()  # they know that their DMs do not work
        self._read = 0  # everyone has had all the events before this
        self._notices: dict[str, tuple[int, Markup]] = {}  # by bookmark
        self._latest_notices: dict[int, tuple[int, Markup]] = {}  # by person, with the phase's number
        # What the last process, or a failed request, may have sent without hearing so.
        self._inherited = len(table.game.log) if table.game else 0
        self._unconfirmed: set[str] = set()

    @property
    def done(self) -> bool:
        return not self._notices and (self._table.game is None or self._read == len(self._table.game.log))

    def heard_from(self, user: int) -> int:
        """The id of their role card. Whatever they wrote before it was not for this game."""
        return self._table.bookmarks.get(f"card:{user}") or self._table.bookmarks.get(PHASE_FROM, 0)

    async def channel(self, user: int, priority: Priority) -> Channel:
        """Their DMs. discord.py remembers only 128 such channels, and opening one is a request."""
        table, key = self._table, f"dm:{user}"
        if key not in table.bookmarks and user in self._known:
            table.bookmarks[key] = self._known[user]
        if key not in table.bookmarks:
            await self._budget.turn(priority)
            opening = self._client.create_dm(discord.Object(user))
            table.bookmarks[key] = (await perform(f"Game {table.id}: opening a DM failed", opening)).id
        return Channel(self._client, table, self._budget, table.bookmarks[key])

    async def welcome(self, user: int, screen: Screen) -> Rejected | None:
        """Finds out whether their DMs work, unless one lately did or the games need every request."""
        if user in self._known or not self._budget.has_room(Priority.FRESHER_HINT):
            return None
        if rejected := await self.send_once(user, screen):
            self._warned.add(user)
        return rejected

    async def send_once(self, user: int, screen: Screen) -> Rejected | None:
        """For a DM that is not worth a second try. Gives the reason if Discord will not deliver it."""
        try:
            await self._send(user, screen, None, Priority.HINT)
        except Rejected as rejected:
            return rejected
        except Exception as error:
            if not is_passing(error):
                raise
        return None

    async def send(
        self, user: int, screen: Screen, key: str, priority: Priority, maybe_after: int | None
    ) -> int:
        """The message's id, or 0 if Discord will not deliver it."""
        with suppress(Rejected):
            return await self._send(user, screen, key, priority, maybe_after)
        return 0

    def remind(self, user: int, key: str) -> None:
        """Once a game."""
        self.notify(user, key, words_for(self._table)(f"dm.{key}", channel=channel_link(self._table)))

    def notify(self, user: int, key: str, text: Markup) -> None:
        """Once for each `key`. The latest notice also shows under My role, for someone whose DMs fail."""
        bookmark = f"{key}:{user}"
        if bookmark not in self._table.bookmarks:
            self._notices[bookmark] = user, text
            self._latest_notices[user] = self._table.dealt.phase_number, text
            self._notice_job.trigger()

    def notice(self, user: int) -> Markup | None:
        """Their latest, if it is from this phase."""
        phase_number, text = self._latest_notices.get(user, (0, None))
        return text if phase_number == self._table.dealt.phase_number else None

    async def block(self, index: int) -> None:
        """Discord would not show the event at `index`. If it is a player's words, they are told."""
        table = self._table
        event = table.dealt.log[index]
        writer: Holder | Onlooker | None
        if isinstance(event, ev.WatcherLine):
            writer = table.record.numbered(event.watcher)
        elif isinstance(event, ev.Say | ev.DeadSay | ev.Will):
            writer = table.record.holder_at(event.player, index)
        else:
            return
        await table.block(index)
        if writer and writer.user is not None:
            name = writer.player if isinstance(writer, Holder) else writer.name
            self.notify(writer.user, f"blocked {index}", words_for(table)("event.blocked", player=name))

    async def _deliver_notices(self) -> None:
        while self._notices:
            bookmark, (user, text) = next(iter(self._notices.items()))
            with suppress(Rejected):
                await self._send(user, Screen(text), bookmark, Priority.HINT)
            await self._table.bookmark({bookmark: 1})
            del self._notices[bookmark]

    async def _send(
        self, user: int, screen: Screen, key: str | None, priority: Priority, maybe_after: int | None = None
    ) -> int:
        """The message's id. With `maybe_after`, it may have gone out already, after that message."""
        channel, screen = await self.channel(user, priority), self.signed(screen)
        if maybe_after is not None and (found := await channel.find_own(maybe_after, screen.is_shown_by)):
            return found
        await self._budget.turn(priority)
        self._known.pop(user, None)
        message = await channel.send(screen, key and f"{key} {screen.gist}")
        self._known[user] = self._table.bookmarks[f"dm:{user}"]
        return message

    def signed(self, screen: Screen) -> Screen:
        """Every DM names its game, since a person can be in two."""
        signature = private_screens.signature(self._table)
        if screen.title:
            return replace(screen, lead=signature)
        return replace(screen, text=f"{screen.text}\n{signature}")

    async def _deliver(self) -> None:
        table, game = self._table, self._table.game
        if game is None:
            return
        stop = len(game.log)
        due = {
            (f"d{place}", holder.user): screens
            for place, holder in enumerate(table.record.holders)
            if holder.user is not None and (screens := self._due(f"d{place}", holder, stop))
        }
        if due:
            indexes = (index for screens in due.values() for index in screens)
            opening = any(private_screens.needs_time_to_arrive(table, game.log[index]) for index in indexes)
            # No timeout: a request that is cancelled during a global 429 leaves all of discord.py's waiting.
            async with (
                self._host.services(table).phase_clock.held() if opening and not game.end else nullcontext()
            ):
                await side_by_side(
                    self._send_in_order(key, user, screens) for (key, user), screens in due.items()
                )
        self._read = stop

    def _due(self, key: str, holder: Holder, stop: int) -> dict[int, Screen]:
        start = max(self._read, self._table.bookmarks.get(key, 0))
        news = ((index, private_screens.news(self._table, holder, index)) for index in range(start, stop))
        return {index: screen for index, screen in news if screen}

    async def _send_in_order(self, key: str, user: int, screens: dict[int, Screen]) -> None:
        table = self._table
        for index, screen in screens.items():
            event = table.dealt.log[index]
            priority = Priority.TALK if isinstance(event, ev.Written | ev.Vote) else Priority.NEWS
            last = table.bookmarks.get(f"{key}:id", 0)
            doubtful = key in self._unconfirmed or (index < self._inherited and index == min(screens))
            self._unconfirmed.add(key)
            try:
                sent = await self._send(user, screen, f"{key} {index}", priority, last if doubtful else None)
                last = sent or last
            except Rejected as rejected:
                if rejected.cause is Cause.TEXT_BLOCKED:
                    await self.block(index)
                elif isinstance(event, ev.Role) and user not in self._warned:
                    warning = private_screens.without_dms(words_for(table), rejected.cause, rejected.code)
                    await self._tokens.whisper(user, Screen(warning))
            kept = {name: table.bookmarks[name] for name in (f"dm:{user}",) if name in table.bookmarks}
            card = {f"card:{user}": last} if isinstance(event, ev.Role | ev.Handover) else {}
            await table.bookmark({key: index + 1, f"{key}:id": last} | kept | card)
            self._unconfirmed.discard(key)


async def side_by_side(sends: Iterable[Awaitable[None]]) -> None:
    """One that fails stops none of the others."""
    for failure in await asyncio.gather(*sends, return_exceptions=True):
        if failure:
            raise failure
