"""The agents of one table. A fault in one of them costs a move, and nothing more."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from detectors.agents import make_agent
from games.engine.commands import Refused, Speak
from games.engine.views import public_view
from games.seats import AgentRunner, Seat, SeatMove, Turn

from ...failures import log_failure
from ..table import Table
from . import typed_orders

if TYPE_CHECKING:
    from ...workers.voice import Voice

REST_AFTER_FAULT_SECONDS = 5
log = logging.getLogger(__name__)


class AgentSeats:
    def __init__(self, table: Table, voice: "Voice | None", weights: Path, turns: asyncio.Lock) -> None:
        """All of a host's tables share `turns`."""
        self._turns = turns
        self._table = table
        self._voice = voice
        self._weights = weights
        self._seats: dict[str, Seat] = {}
        self._runner = AgentRunner(self._seats)
        self._revision = table.revision

    async def wait_for_turn(self) -> None:
        """One table's agents think in each round of the event loop, so that people never wait for all."""
        table = self._table
        if table.record.agents and (left := (table.dealt.deadline or 0) - table.elapsed()) > 0:
            with suppress(TimeoutError):  # the phase's end does not wait
                async with asyncio.timeout(left), self._turns:
                    await asyncio.sleep(0)

    def next_up(self, clock: float) -> tuple[float, list[str]] | None:
        """The next moment before the deadline at which agents want to act, and which."""
        self._follow_the_record()
        return self._runner.next_up(self._table.dealt, clock)

    async def act(self, players: list[str], moment: float, hurrying: bool) -> None:
        game = self._table.dealt
        for move in self._runner.moves(game, players, moment):
            if (
                self._voice
                and isinstance(move, Speak)
                and game.audience(move.player) is None
                and not hurrying
            ):
                try:
                    move = await self._voice.word(public_view(game.record()), move)
                except Exception as error:
                    log_failure(log, f"Game {self._table.id}: a line was not reworded", error)
            with suppress(Refused):  # the phase ended, or the target left, while the agent was deciding
                await self._table.submit(move)
                if isinstance(move, Speak):
                    await typed_orders.count_agents_vote(self._table, move)
            await self.wait_for_turn()

    def _follow_the_record(self) -> None:
        """Seeded from the record, so that each agent keeps its character over a restart."""
        table, record = self._table, self._table.record
        if self._revision != table.revision:  # they remember a line that is no longer in the log
            self._revision = table.revision
            self._seats.clear()
        agents = set(record.agents)
        for player in self._seats.keys() - agents:
            del self._seats[player]
        for player in agents - self._seats.keys():
            seed = int(record.opened * 1000) + record.players.index(player)
            make = partial(make_agent, player, seed, record.settings.agent_preset, self._weights)
            self._seats[player] = _GuardedSeat(table, make)


class _GuardedSeat:
    """Holds an agent to the channel's slow mode, as people are held, and survives its faults."""

    def __init__(self, table: Table, make: Callable[[], Seat]) -> None:
        self._table = table
        self._make = make
        self._agent: Seat | None = None
        self._resting_until = 0.0
        self._logged_phase: float | None = None

    def due(self, turn: Turn) -> float | None:
        if turn.now < self._resting_until:
            return self._resting_until
        speaks_from = self._keep_to_slow_mode(turn)
        try:
            self._agent = self._agent or self._make()
            due = self._agent.due(turn)
        except Exception as error:
            self._failed(turn, error)
            self._agent = None  # it is rebuilt from the log
            return self._resting_until
        return min((moment for moment in (due, speaks_from) if moment is not None), default=None)

    def act(self, turn: Turn) -> Sequence[SeatMove]:
        self._keep_to_slow_mode(turn)
        try:
            return self._agent.act(turn) if self._agent else []
        except Exception as error:
            self._failed(turn, error)
            return []

    def _keep_to_slow_mode(self, turn: Turn) -> float | None:
        """Take away the turn's right to speak if it is too soon, and say when it comes back."""
        speaks_from = self._table.may_speak_from(turn.player)
        if turn.may_speak and speaks_from > turn.now:
            turn.audience = ()
            return speaks_from
        return None

    def _failed(self, turn: Turn, error: Exception) -> None:
        self._resting_until = turn.now + REST_AFTER_FAULT_SECONDS
        if self._logged_phase != turn.began:
            self._logged_phase = turn.began
            log_failure(log, f"Game {self._table.id}: an agent lost a move", error)
