"""Delivers a table's private events. Each player has a bookmark in the log, so a restart loses none."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import nullcontext, suppress
from functools import partial

import discord

from games import events as ev
from games.rules import Game

from ..failures import is_passing
from ..host.host import Host
from ..host.scheduler import Chore
from ..host.table import Table
from . import private_screens
from .budget import Budget, Need
from .markdown import channel_link, words
from .screen import Screen


class DirectMessages:
    def __init__(self, client: discord.Client, host: Host, table: Table, budget: Budget) -> None:
        self.chore = Chore(host.scheduler, self._deliver)
        self.hint_chore = Chore(host.scheduler, self._deliver_hints)
        self._client = client
        self._host = host
        self._table = table
        self._budget = budget
        self._channels: dict[int, int] = {}
        self._read = 0  # everyone has had all the events before this
        # By person. After a restart, editing every hint that has its message would take minutes of requests.
        self._hints_sent = {
            member.user: table.game.hints.get(member.player)
            for seat, member in enumerate(table.sheet.members)
            if table.game and _hint_key(table.game, seat) in table.bookmarks
        }

    @property
    def done(self) -> bool:
        return self._table.game is None or self._read == len(self._table.game.log)

    async def send(
        self, user: int, screen: Screen, nonce: str | None = None, need: Need = Need.HINT
    ) -> int | None:
        """The message's id, or `None` if this person cannot be sent DMs. A passing failure raises."""
        try:
            channel = await self._channel(user, need)
            message = await screen.post(channel, nonce)
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            return None
        return message.id

    async def send_once(self, user: int, screen: Screen) -> bool:
        """For a DM that is not worth a second try. False only if this person cannot be sent DMs."""
        try:
            return await self.send(user, screen) is not None
        except Exception as error:
            if not is_passing(error):
                raise
            return True

    async def remind(self, user: int, key: str) -> None:
        """Once a game."""
        table = self._table
        bookmark = f"{key}:{table.sheet.players.index(table.member(user).player)}"
        if bookmark not in table.bookmarks:
            table.bookmarks[bookmark] = 1
            await table.bookmark({bookmark: 1})
            await self.send_once(user, Screen(words(f"dm.{key}", channel=channel_link(table))))

    async def _channel(self, user: int, need: Need) -> discord.PartialMessageable:
        """With a turn for one request in it."""
        # discord.py remembers only 128 DM channels, and opening one is a request.
        if user not in self._channels:
            await self._budget.turn(need)
            self._channels[user] = (await self._client.create_dm(discord.Object(user))).id
        await self._budget.turn(need)
        return self._client.get_partial_messageable(self._channels[user])

    async def _deliver(self) -> None:
        table = self._table
        if table.game is None:
            return
        stop = len(table.game.log)
        due = [(key, user, self._due(key, stop, screen)) for key, user, screen in self._recipients()]
        if not any(screens for *_, screens in due):
            self._read = stop
            return
        game = table.game
        opening = any(
            isinstance(game.log[index], ev.Role | ev.Phase) for *_, screens in due for index, _ in screens
        )
        # No timeout: a request that is cancelled during a global 429 leaves all of discord.py's waiting.
        async with self._host.crew(table).pacer.held() if opening and not game.end else nullcontext():
            await _all(self._send_in_order(key, user, screens) for key, user, screens in due if screens)
        self._read = stop

    def _recipients(self) -> Iterator[tuple[str, int, Callable[[int], Screen | None]]]:
        """Each one's bookmark, their id, and what an event looks like to them."""
        table = self._table
        for place, holder in enumerate(table.sheet.holders):
            if holder.user is not None:
                yield f"d{place}", holder.user, partial(private_screens.news, table, holder)

    def _due(self, key: str, stop: int, screen: Callable[[int], Screen | None]) -> list[tuple[int, Screen]]:
        start = max(self._read, self._table.bookmarks.get(key, 0))
        return [(index, found) for index in range(start, stop) if (found := screen(index))]

    async def _send_in_order(self, key: str, user: int, screens: list[tuple[int, Screen]]) -> None:
        for index, screen in screens:
            chat = isinstance(self._table.dealt.log[index], ev.Say | ev.Vote | ev.Ghost)
            await self.send(user, screen, f"{self._table.id}{key}.{index}", Need.TALK if chat else Need.NEWS)
            await self._table.bookmark({key: index + 1})

    async def _deliver_hints(self) -> None:
        """One DM for each player and day, edited after that."""
        table, game = self._table, self._table.game
        if game is None:
            return
        due = [
            self._send_hint(seat, member.user, hint)
            for seat, member in enumerate(table.sheet.members)
            if member.user is not None and member.hints and (hint := game.hints.get(member.player))
            if hint is not self._hints_sent.get(member.user)
        ]
        if due:
            await _all(due)

    async def _send_hint(self, seat: int, user: int, hint: ev.Hint) -> None:
        game = self._table.dealt
        if hint.t >= game.began and game.phase != "night" and not game.end and hint.player in game.alive:
            await self._show_hint(seat, user, hint)
        self._hints_sent[user] = hint

    async def _show_hint(self, seat: int, user: int, hint: ev.Hint) -> None:
        table, game = self._table, self._table.dealt
        key, screen = _hint_key(game, seat), private_screens.hint(table, hint)
        if key not in table.bookmarks:
            await table.bookmark({key: await self.send(user, screen, f"{table.id}{key}") or 0})
        elif message := table.bookmarks[key]:
            with suppress(discord.NotFound, discord.Forbidden):
                channel = await self._channel(user, Need.FRESHER_HINT)
                await screen.edit(channel.get_partial_message(message))


def _hint_key(game: Game, seat: int) -> str:
    """The bookmark of today's hint. Pirate's talk and vote share one."""
    return f"hint:{seat}:{game.phase_number if game.name == 'mafia' else 1}"


async def _all(sends: Iterable[Awaitable[None]]) -> None:
    """Side by side. One that fails stops none of the others."""
    for failure in await asyncio.gather(*sends, return_exceptions=True):
        if failure:
            raise failure
