"""All the tables of one front end."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Self
from weakref import WeakValueDictionary

from detectors import catalog
from games.engine.commands import Abandon, Order, Refused
from games.engine.settings import Settings

from ..config import Config
from ..failures import log_failure
from ..store.archive import Archive
from ..store.database import Database
from ..store.records import Part, StoredGame, TableRecord
from ..store.servers import Servers
from ..workers.line_scoring import LineScorer, LineScorers
from ..workers.recap_renderer import RecapRenderer
from .clock import Clock, SystemClock
from .early_end import EarlyEnd
from .hint_service import HintService
from .lobby_clock import LobbyClock
from .phase_clock import PhaseClock
from .scheduler import Job, Scheduler
from .seats import routing, seating
from .seats.agent_seats import AgentSeats
from .seats.departures import Departures
from .seats.idle_monitor import IdleMonitor
from .seats.seat_index import SeatIndex
from .table import Table

if TYPE_CHECKING:
    from ..workers.voice import Voice

HEARTBEAT_SECONDS = 30
MAX_TABLES = 1000  # what `python -m benchmarks.load` has shown two cores to serve
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class TableServices:
    """What keeps a table in play going."""

    table: Table
    lobby_clock: LobbyClock
    phase_clock: PhaseClock
    early_end: EarlyEnd
    hint_service: HintService
    idle_monitor: IdleMonitor


class Host:
    def __init__(self, config: Config, source: str, database: Database, rng: Random, clock: Clock) -> None:
        self.archive = Archive(database)
        self.servers = Servers(database)
        self.clock = clock
        self.scheduler = Scheduler(clock)
        self.recaps = RecapRenderer(config.weights)
        self.seats = SeatIndex()
        self.departures = Departures(self.seats)
        self._heartbeat = Job(self.scheduler, self._beat)
        self.on_table: Callable[[Table], None] = lambda table: None
        self.admits: Callable[[Iterable[TableRecord]], bool] = lambda records: (
            True
        )  # one more table than these
        self._source = source
        self._rng = rng
        self._detector = config.detector
        self._weights = config.weights
        self._workers = LineScorers(self._weights, self.scheduler, config.cluster)
        self._services: dict[int, TableServices] = {}
        self._by_channel: dict[int, Table] = {}
        self._loaded: WeakValueDictionary[int, Table] = WeakValueDictionary()  # one writer for each game
        self._voice: Voice | None = None
        if config.voice_url:
            from ..workers import voice

            self._voice = voice.Voice(config.voice_url, config.voice_model, config.voice_key)

    @classmethod
    async def open(
        cls, config: Config, source: str, rng: Random | None = None, clock: Clock | None = None
    ) -> Self:
        """The default `rng` is the system's, so that no run of games predicts a deal."""
        catalog.load(config.detector, config.weights)
        return cls(
            config,
            source,
            await Database.open(config.database),
            rng or SystemRandom(),
            clock or SystemClock(),
        )

    async def resume(self) -> None:
        """Carry on with the games that were in play when the last process stopped."""
        down_since = await self.archive.last_heartbeat(self._source)
        for stored in await self.archive.in_play(self._source):
            try:
                self._start_services(stored, down_since)
            except Exception as error:
                log_failure(log, f"Game {stored.id} cannot be resumed", error)
        if worker := self.line_scorer(self._detector):
            worker.warm()

    async def close(self) -> None:
        await self.scheduler.stop()
        await self._workers.process.close()
        await self.recaps.process.close()
        if self._voice:
            await self._voice.close()
        await self.archive.database.aclose()

    @property
    def tables(self) -> list[Table]:
        return [services.table for services in self._services.values()]

    def table_in(self, channel: int) -> Table | None:
        table = self._by_channel.get(channel)
        return table if table and not table.record.closed else None

    def tables_with(self, user: int) -> list[Table]:
        """Those that `user` is at, and the running games at which they stand by."""
        standing_by = (
            table
            for table in self.tables
            if any(it.user == user for it in table.record.substitutes) and not table.dealt.end
        )
        return [*self.seats.tables_of(user), *standing_by]

    def forget(self, games: Iterable[int]) -> None:
        """These are gone from the database."""
        for game in games:
            self._loaded.pop(game, None)

    async def table(self, game: int) -> Table:
        """Any game, finished ones included."""
        if table := self._loaded.get(game):
            return table
        stored = await self.archive.load(game)
        if stored is None or stored.record.source != self._source:
            raise Refused("no_such_game")
        return self._loaded.setdefault(game, Table(stored, self.archive, self._rng, self.clock))

    def services(self, table: Table) -> TableServices:
        if table.id not in self._services:
            raise Refused("game_over")
        return self._services[table.id]

    def line_scorer(self, detector: str) -> LineScorer | None:
        return self._workers.get(detector)

    async def open_lobby(
        self, kind: str, server: int, channel: int, settings: Settings, user: int, name: str
    ) -> Table:
        async with self.seats.lock:  # which also keeps a channel to one game
            if self.table_in(channel):
                raise Refused("channel_taken")
            records = [table.record for table in self.tables if not table.record.closed]
            if len(records) >= MAX_TABLES or not self.admits(records):
                raise Refused("host_full")
            record = TableRecord(kind, self._source, server, channel, settings, self.clock.now())
            self.seats.require_free(user, record)
            return self._start_services(await self.archive.create(seating.with_member(record, user, name)))

    async def join(self, table: Table, user: int, name: str) -> None:
        async with self.seats.lock, table.lock:
            table.require_lobby()
            if table.find(user):
                raise Refused("already_joined")
            self.seats.require_free(user, table.record)
            await table.commit(seating.with_member(table.record, user, name))
            self.seats.add(user, table)

    async def wait_for_seat(self, table: Table, user: int, name: str) -> None:
        """Stand by as a substitute for an idle player."""
        async with table.lock:
            if table.dealt.end or table.solo or not table.rules.takes_substitutes:
                raise Refused("already_begun")
            self.seats.require_free(user, table.record)
            await table.commit(seating.with_substitute(table.record, user, name))

    async def bar(self, table: Table, user: int) -> None:
        """Keep a moderator who is about to act on a game from taking a seat in it."""
        async with table.lock:
            await table.commit(seating.with_barred(table.record, user))

    async def configure(self, table: Table, settings: Settings) -> None:
        async with table.lock:
            table.require_lobby()
            admitted = (
                it for it in table.record.onlookers if settings.spectators or it.part is not Part.SPECTATOR
            )
            await table.commit(replace(table.record, settings=settings, onlookers=tuple(admitted)))

    async def set_hints(self, table: Table, user: int, on: bool) -> None:
        async with table.lock:
            table.member(user)
            if table.record.closed:
                raise Refused("game_over")
            if on and not table.record.settings.hints:
                raise Refused("no_hints")
            await table.commit(seating.with_hints(table.record, user, on))

    async def begin(self, table: Table) -> None:
        async with table.lock:
            table.require_lobby()
            if not table.record.people:
                raise Refused("nobody_seated")
            record = seating.seated(table.record, self._rng)
            honest = record.agents if record.settings.agent_preset == seating.HONEST_PRESET else ()
            events = table.rules(record.players, record.settings).deal(self._rng, honest)
            await routing.note_overlaps(self.seats, table, table.attending)
            await table.commit(replace(record, epoch=self.clock.now()), events)

    async def stop(self, table: Table, abandon: Abandon | Order) -> None:
        """End a lobby or a game, unless it has ended."""
        async with table.lock:
            if table.game is None and not table.record.closed:
                await table.commit(replace(table.record, closed=True))
        with suppress(Refused):
            await table.submit(abandon)

    async def retire(self, table: Table) -> None:
        """Forget a closed table, once the front end has shown its ending."""
        await self.archive.retire(table.id)
        table.watchers.clear()
        if services := self._services.pop(table.id, None):
            for job in (
                services.lobby_clock.job,
                services.phase_clock.job,
                services.early_end.job,
                services.hint_service.job,
                services.hint_service.reading,
                services.idle_monitor.job,
            ):
                job.cancel()
        if self._by_channel.get(table.record.channel) is table:
            del self._by_channel[table.record.channel]
        for user in (*(it.user for it in table.record.holders), *(it.user for it in table.record.onlookers)):
            if user is not None:
                self.seats.discard(user, table)

    def _start_services(self, stored: StoredGame, down_since: float | None = None) -> Table:
        table = self._loaded.setdefault(stored.id, Table(stored, self.archive, self._rng, self.clock))
        agents = AgentSeats(table, self._voice, self._weights)
        phase_clock = PhaseClock(table, self.scheduler, agents, self.departures.call_roll, down_since)
        chosen = table.record.settings.detector
        detector = chosen if chosen in catalog.names() and chosen else self._detector
        hint_service = HintService(table, self.scheduler, detector, self._weights, self.line_scorer(detector))
        idle_monitor = IdleMonitor(table, self.scheduler, self.departures.replace_idle)
        lobby_clock = LobbyClock(table, self.scheduler)
        early_end = EarlyEnd(table, self.scheduler)
        self._services[table.id] = TableServices(
            table, lobby_clock, phase_clock, early_end, hint_service, idle_monitor
        )
        self._heartbeat.trigger_in(HEARTBEAT_SECONDS)
        if not table.record.closed:
            self._by_channel[table.record.channel] = table
        for user in table.attending:
            self.seats.add(user, table)
        table.watchers += [
            lobby_clock.changed,
            phase_clock.job.trigger,
            early_end.changed,
            hint_service.changed,
            idle_monitor.changed,
        ]
        self.on_table(table)
        for watcher in table.watchers:
            watcher()
        return table

    async def _beat(self) -> None:
        if self._services:
            await self.archive.heartbeat(self._source, self.clock.now())
            self._heartbeat.trigger_in(HEARTBEAT_SECONDS)
