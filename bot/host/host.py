"""All the tables of one front end."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Self
from weakref import WeakValueDictionary

from detectors import catalog
from games.commands import Abandon, Order, Refused
from games.settings import Settings

from ..config import Config
from ..failures import log_failure
from ..store.archive import Archive
from ..store.database import Database
from ..store.records import Sheet, Stored
from ..store.servers import Servers
from . import routing, seating
from .agent_seats import AgentSeats
from .departures import Departures
from .hinter import Hinter
from .pacer import Pacer
from .scheduler import Chore, Scheduler, now
from .seat_index import SeatIndex
from .studio import Studio
from .table import Table
from .usher import Usher
from .worker import Worker, Workers

if TYPE_CHECKING:
    from ..voice import Voice

PULSE_SECONDS = 30
MAX_TABLES = 1000  # what `python -m benchmarks.load` has shown two cores to serve
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Crew:
    """What keeps a table in play going."""

    table: Table
    pacer: Pacer
    hinter: Hinter
    usher: Usher


class Host:
    def __init__(self, config: Config, source: str, database: Database, rng: Random) -> None:
        self.archive = Archive(database)
        self.servers = Servers(database)
        self.scheduler = Scheduler()
        self.studio = Studio(config.weights)
        self.seats = SeatIndex()
        self.departures = Departures(self.seats)
        self._pulse = Chore(self.scheduler, self._beat)
        self.on_table: Callable[[Table], None] = lambda table: None
        self.admits: Callable[[Iterable[Sheet]], bool] = lambda sheets: True  # one more table than these
        self._source = source
        self._rng = rng
        self._detector = config.detector
        self._weights = config.weights
        self._workers = Workers(self._weights, self.scheduler, config.cluster)
        self._crews: dict[int, Crew] = {}
        self._by_channel: dict[int, Table] = {}
        self._loaded: WeakValueDictionary[int, Table] = WeakValueDictionary()  # one writer for each game
        self._voice: Voice | None = None
        if config.voice_url:
            from .. import voice

            self._voice = voice.Voice(config.voice_url, config.voice_model, config.voice_key)

    @classmethod
    async def open(cls, config: Config, source: str, rng: Random | None = None) -> Self:
        """The default `rng` is the system's, so that no run of games predicts a deal."""
        catalog.load(config.detector, config.weights)
        return cls(config, source, await Database.open(config.database), rng or SystemRandom())

    async def resume(self) -> None:
        """Carry on with the games that were in play when the last process stopped."""
        down_since = await self.archive.last_pulse(self._source)
        for stored in await self.archive.in_play(self._source):
            try:
                self._staff(stored, down_since)
            except Exception as error:
                log_failure(log, f"Game {stored.id} cannot be resumed", error)
        if worker := self.worker(self._detector):
            worker.warm()

    async def close(self) -> None:
        await self.scheduler.stop()
        await self._workers.process.close()
        await self.studio.process.close()
        if self._voice:
            await self._voice.close()
        await self.archive.database.aclose()

    @property
    def tables(self) -> list[Table]:
        return [crew.table for crew in self._crews.values()]

    def table_in(self, channel: int) -> Table | None:
        table = self._by_channel.get(channel)
        return table if table and not table.sheet.closed else None

    def forget(self, games: Iterable[int]) -> None:
        """These are gone from the database."""
        for game in games:
            self._loaded.pop(game, None)

    async def table(self, game: int) -> Table:
        """Any game, finished ones included."""
        if table := self._loaded.get(game):
            return table
        stored = await self.archive.load(game)
        if stored is None or stored.sheet.source != self._source:
            raise Refused("no_such_game")
        return self._loaded.setdefault(game, Table(stored, self.archive, self._rng))

    def crew(self, table: Table) -> Crew:
        if table.id not in self._crews:
            raise Refused("game_over")
        return self._crews[table.id]

    def worker(self, detector: str) -> Worker | None:
        return self._workers.get(detector)

    async def open_lobby(
        self, kind: str, server: int, channel: int, settings: Settings, user: int, name: str
    ) -> Table:
        async with self.seats.lock:  # which also keeps a channel to one game
            if self.table_in(channel):
                raise Refused("channel_taken")
            sheets = [table.sheet for table in self.tables if not table.sheet.closed]
            if len(sheets) >= MAX_TABLES or not self.admits(sheets):
                raise Refused("host_full")
            self.seats.require_free(user)
            sheet = seating.with_member(
                Sheet(kind, self._source, server, channel, settings, now()), user, name
            )
            return self._staff(await self.archive.create(sheet))

    async def join(self, table: Table, user: int, name: str) -> None:
        async with self.seats.lock, table.lock:
            table.require_lobby()
            if table.find(user):
                raise Refused("already_joined")
            self.seats.require_free(user)
            await table.commit(seating.with_member(table.sheet, user, name))
            self.seats.add(user, table)

    async def wait_for_seat(self, table: Table, user: int, name: str) -> None:
        """Stand by as a substitute for an idle player."""
        async with table.lock:
            if table.dealt.end or table.solo or table.sheet.kind != "mafia":
                raise Refused("already_begun")
            self.seats.require_free(user)
            await table.commit(seating.with_substitute(table.sheet, user, name))

    async def bar(self, table: Table, user: int) -> None:
        """Keep a moderator who is about to act on a game from taking a seat in it."""
        async with table.lock:
            await table.commit(seating.with_barred(table.sheet, user))

    async def configure(self, table: Table, settings: Settings) -> None:
        async with table.lock:
            table.require_lobby()
            await table.commit(replace(table.sheet, settings=settings))

    async def set_hints(self, table: Table, user: int, on: bool) -> None:
        async with table.lock:
            table.member(user)
            if table.sheet.closed:
                raise Refused("game_over")
            if on and not table.sheet.settings.hints:
                raise Refused("no_hints")
            await table.commit(seating.with_hints(table.sheet, user, on))

    async def begin(self, table: Table) -> None:
        async with table.lock:
            table.require_lobby()
            sheet = seating.seated(table.sheet, self._rng)
            honest = sheet.agents if sheet.settings.agent_preset == seating.HONEST_PRESET else ()
            events = table.rules(sheet.players, sheet.settings).deal(self._rng, honest)
            await routing.note_overlaps(self.seats, table, table.present)
            await table.commit(replace(sheet, epoch=now()), events)

    async def stop(self, table: Table, abandon: Abandon | Order) -> None:
        """End a lobby or a game, unless it has ended."""
        async with table.lock:
            if table.game is None and not table.sheet.closed:
                await table.commit(replace(table.sheet, closed=True))
        with suppress(Refused):
            await table.submit(abandon)

    async def retire(self, table: Table) -> None:
        """Forget a closed table, once the front end has shown its ending."""
        await self.archive.retire(table.id)
        table.watchers.clear()
        if crew := self._crews.pop(table.id, None):
            for chore in (crew.pacer.chore, crew.hinter.chore, crew.hinter.reading, crew.usher.chore):
                chore.cancel()
        if self._by_channel.get(table.sheet.channel) is table:
            del self._by_channel[table.sheet.channel]
        for holder in table.sheet.holders:
            if holder.user is not None:
                self.seats.discard(holder.user, table)

    def _staff(self, stored: Stored, down_since: float | None = None) -> Table:
        table = self._loaded.setdefault(stored.id, Table(stored, self.archive, self._rng))
        agents = AgentSeats(table, self._voice, self._weights)
        pacer = Pacer(table, self.scheduler, agents, self.departures.call_roll, down_since)
        chosen = table.sheet.settings.detector
        detector = chosen if chosen in catalog.names() and chosen else self._detector
        hinter = Hinter(table, self.scheduler, detector, self._weights, self.worker(detector))
        usher = Usher(table, self.scheduler, self.departures.replace_idle)
        self._crews[table.id] = Crew(table, pacer, hinter, usher)
        self._pulse.kick_at(now() + PULSE_SECONDS)
        if not table.sheet.closed:
            self._by_channel[table.sheet.channel] = table
        for user in table.present:
            self.seats.add(user, table)
        table.watchers += [pacer.chore.kick, hinter.changed, usher.changed]
        self.on_table(table)
        for watcher in table.watchers:
            watcher()
        return table

    async def _beat(self) -> None:
        if self._crews:
            await self.archive.pulse(self._source, now())
            self._pulse.kick_at(now() + PULSE_SECONDS)
