"""All the tables of one front end."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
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
from ..store.preferences import Preferences
from ..store.records import Closing, StoredGame, TableRecord, Weekly
from ..store.saved_setups import SavedSetups
from ..store.servers import Servers
from ..workers.balance import BalanceEstimator
from ..workers.line_scoring import LineScorer, LineScorers
from ..workers.recap_renderer import RecapRenderer
from .clock import Clock, SystemClock
from .early_end import EarlyEnd
from .hint_service import HintService
from .lobbies import attendance, weekly
from .lobbies.lobbies import Lobbies
from .lobbies.lobby_clock import LobbyClock
from .lobbies.rematches import Rematches
from .phase_clock import PhaseClock
from .scheduler import Job, Scheduler
from .seats import seating
from .seats.agent_seats import AgentSeats
from .seats.departures import Departures
from .seats.idle_monitor import IdleMonitor
from .seats.seat_index import SeatIndex
from .table import Table

if TYPE_CHECKING:
    from ..workers.voice import Voice

HEARTBEAT_SECONDS = 30
MAX_TABLES = 1000  # by which two cores are falling behind, in `python -m benchmarks.load`
MAX_SIGN_UPS = 5000
MAX_SCHEDULES = 25  # in one server, which fill one menu
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class TableServices:
    """What keeps a table in play going, as far as a front end has a say in it."""

    table: Table
    lobby_clock: LobbyClock
    phase_clock: PhaseClock
    hint_service: HintService


class Host:
    def __init__(self, config: Config, source: str, database: Database, rng: Random, clock: Clock) -> None:
        self.archive = Archive(database)
        self.servers = Servers(database)
        self.preferences = Preferences(database)
        self.setups = SavedSetups(database)
        self.clock = clock
        self.scheduler = Scheduler(clock)
        self.recaps = RecapRenderer(config.weights)
        self.balance = BalanceEstimator(config.weights)
        self.seats = SeatIndex()
        self.lobbies = Lobbies(self.seats, rng, self._require_room)
        self.rematches = Rematches(clock)
        self.departures = Departures(self.seats)
        self._heartbeat = Job(self.scheduler, self._beat)
        self.on_table: Callable[[Table], None] = lambda table: None
        # Whether the front end can serve one more table than these.
        self.admits: Callable[[Iterable[TableRecord]], bool] = lambda records: True
        self._opening = asyncio.Lock()  # so that lobbies which open together cannot pass a limit together
        self._agents_turns = asyncio.Lock()
        self._source = source
        self._rng = rng
        self._detector = config.detector
        self._weights = config.weights
        self._workers = LineScorers(self._weights, self.scheduler, config.cluster)
        self._services: dict[int, TableServices] = {}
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
        database = await Database.open(config.database)
        return cls(config, source, database, rng or SystemRandom(), clock or SystemClock())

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
        await self.balance.process.close()
        if self._voice:
            await self._voice.close()
        await self.archive.database.aclose()

    @property
    def tables(self) -> list[Table]:
        return [services.table for services in self._services.values()]

    @property
    def in_play(self) -> list[Table]:
        """All but the sign-ups that have yet to take their channels."""
        return [
            table
            for table in self.tables
            if not table.record.is_sign_up or self.table_in(table.record.channel) is table
        ]

    def table_in(self, channel: int) -> Table | None:
        return self.lobbies.channels.holder(channel)

    def tables_in(self, channel: int) -> list[Table]:
        """The channel's table, and then its sign-ups, the soonest first."""
        return self.lobbies.channels.tables(channel)

    def tables_with(self, user: int) -> list[Table]:
        """Those that `user` is at, and those at which they wait for a seat."""
        standing_by = (
            table for table in self.tables if user in attendance.waiting(table.record) and table.attending
        )
        return [*self.seats.tables_of(user), *standing_by]

    def schedules(self, server: int) -> list[Table]:
        """Its sign-ups, the soonest first, after any weekly game whose time has come."""
        found = (table for table in self.tables if table.record.server == server)
        ahead = [it for it in found if it.record.is_sign_up or (it.record.weekly and not it.record.closed)]
        return sorted(ahead, key=lambda table: table.record.starts or 0)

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
        return self._load(stored)

    def services(self, table: Table) -> TableServices:
        if table.id not in self._services:
            raise Refused("game_over")
        return self._services[table.id]

    def line_scorer(self, detector: str) -> LineScorer | None:
        return self._workers.get(detector)

    async def open_lobby(
        self,
        kind: str,
        server: int,
        channel: int,
        settings: Settings,
        user: int,
        name: str,
        starts: float | None = None,
        repeats: Weekly | None = None,
    ) -> Table:
        async with self._opening, self.seats.holding(user, channel):
            now = self.clock.now()
            record = TableRecord(
                kind, self._source, server, channel, settings, now, starts=starts, weekly=repeats
            )
            self.lobbies.channels.require_free(record, now)
            self._require_room(record)
            self.seats.require_free(user, record)
            return self._start_services(await self.archive.create(seating.with_member(record, user, name)))

    def _require_room(self, record: TableRecord) -> None:
        if record.is_sign_up:
            if len(self.schedules(record.server)) >= MAX_SCHEDULES:
                raise Refused("too_many_schedules", most=MAX_SCHEDULES)
            full = sum(table.record.is_sign_up for table in self.tables) >= MAX_SIGN_UPS
        else:
            records = [table.record for table in self.in_play if not table.record.closed]
            full = len(records) >= MAX_TABLES or not self.admits(records)
        if full:
            raise Refused("host_full")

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

    async def withdraw(self, user: int) -> None:
        """Take `user` off every sign-up, and end the weekly games that they set up."""
        for table in self.tables:
            if table.record.weekly and table.record.weekly.user == user:
                await self.lobbies.end_weekly(table)
            if table.record.is_sign_up and user in attendance.everyone(table.record):
                with suppress(Refused):  # it has just begun
                    await self.lobbies.drop(table, [user])

    async def set_hints(self, table: Table, user: int, on: bool) -> None:
        async with table.lock:
            table.member(user)
            if table.record.closed:
                raise Refused("game_over")
            if on and not table.record.settings.hints:
                raise Refused("no_hints")
            await table.commit(seating.with_hints(table.record, user, on))

    async def stop(self, table: Table, abandon: Abandon | Order) -> None:
        """End a lobby or a game, unless it has ended."""
        if isinstance(abandon, Abandon):
            await self.lobbies.close(
                table, Closing.CHANNEL if abandon.reason == "channel" else Closing.STOPPED
            )
        elif abandon.by == "host":
            await self.lobbies.close(table, Closing.STOPPED, but=table.host.user if table.host else None)
        else:
            await self.lobbies.close(table, Closing.MODERATED)
        with suppress(Refused):
            await table.submit(abandon)

    async def retire(self, table: Table, next_week: Settings | None = None) -> Table | None:
        """Forget a closed table, once the front end has shown its ending.

        A weekly one gives way to next week's sign-up, if there are settings for that.
        """
        async with table.lock:
            following = next_week and weekly.next_sign_up(table.record, next_week, self.clock.now())
            if following:
                opened = await self.archive.create(following, retiring=table.id)
            else:
                await self.archive.retire(table.id)
            table.record = replace(table.record, weekly=None)
        self._stop_services(table)
        return self._start_services(opened) if following else None

    def _stop_services(self, table: Table) -> None:
        table.detach()
        self._services.pop(table.id, None)
        self.lobbies.channels.discard(table)
        for user in table.users:
            self.seats.discard(user, table)

    def _load(self, stored: StoredGame) -> Table:
        return self._loaded.setdefault(stored.id, Table(stored, self.archive, self._rng, self.scheduler))

    def _start_services(self, stored: StoredGame, down_since: float | None = None) -> Table:
        table = self._load(stored)
        agents = AgentSeats(table, self._voice, self._weights, self._agents_turns)
        phase_clock = PhaseClock(table, agents, self.departures.remove_absent, down_since)
        chosen = table.record.settings.detector
        detector = chosen if chosen and chosen in catalog.names() else self._detector
        hint_service = HintService(table, detector, self._weights, self.line_scorer(detector))
        idle_monitor = IdleMonitor(table, self.departures.replace_idle)
        lobby_clock = LobbyClock(table, self.lobbies)
        early_end = EarlyEnd(table)
        self._services[table.id] = TableServices(table, lobby_clock, phase_clock, hint_service)
        self.lobbies.channels.add(table)
        for user in table.attending:
            self.seats.add(user, table)
        table.listeners += [
            partial(self._heartbeat.trigger_in, HEARTBEAT_SECONDS),
            lobby_clock.changed,
            phase_clock.job.trigger,
            early_end.changed,
            hint_service.changed,
            idle_monitor.changed,
        ]
        self.on_table(table)
        for listener in table.listeners:
            listener()
        return table

    async def _beat(self) -> None:
        if self.in_play:
            await self.archive.heartbeat(self._source, self.clock.now())
            self._heartbeat.trigger_in(HEARTBEAT_SECONDS)
