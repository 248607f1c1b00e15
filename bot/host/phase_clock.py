"""Moves one table through time: lets agents act and ends phases."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from games.engine.commands import Abandon, Expire, Extend, Refused
from games.engine.game import GUESS_SECONDS, Game
from games.engine.views import can_see
from games.seats import Turn

from ..failures import log_failure
from ..store.database import StoreError
from .seats.agent_seats import AgentSeats
from .table import Table

FAIR_SECONDS = 30  # the least that a phase has left after a restart
HOLD_SECONDS = 120  # the longest that a phase waits for its private messages
READING_SECONDS, READING_POLL_SECONDS = 30, 0.1  # and for lines that its channel has already shown
ASLEEP_SECONDS = 20  # waking later than this means that the machine slept, or that its clock jumped
PROMPT_SECONDS = 2  # a delay within this has cost nobody any time
SAVE_SECONDS = 60
log = logging.getLogger(__name__)


class TimeLeft(NamedTuple):
    """What a phase had left when its players lost the means to act."""

    phase_number: int
    seconds: float


class PhaseClock:
    def __init__(
        self,
        table: Table,
        agents: AgentSeats,
        remove_absent: Callable[[Table], Awaitable[None]],
        down_since: float | None,
    ) -> None:
        """`down_since` is for a table that was in play at a restart: when the last process was last seen."""
        self.job = table.jobs.add(self._advance)
        self._table = table
        self._agents = agents
        self._remove_absent = remove_absent
        self._owed = None if down_since is None else self._left_at(down_since)
        self._held_until = 0.0
        self._wake_by: float | None = None
        self._causes: set[str] = set()
        self._stopped_at = self._saved_at = 0.0
        self._left_when_stopped = TimeLeft(0, 0)
        self._skipped_phase: int | None = None
        self._skip_to_end = False

    def skip(self, user: int, phase_number: int) -> None:
        """Someone playing alone ends the phase or, once they are out, the game."""
        table = self._table
        game, player = table.dealt, table.member(user).player
        if not table.solo:
            raise Refused("not_alone")
        self._skip_to_end = player not in game.alive
        if phase_number != game.phase_number and not self._skip_to_end:
            raise Refused("phase_over")
        self._skipped_phase = phase_number
        self.job.trigger()

    def stop_for(self, cause: str, on: bool) -> None:
        """While any cause keeps the players from acting no phase ends, and then they get the time back."""
        (self._causes.add if on else self._causes.discard)(cause)
        now = self._table.clock.now()
        was_stopped, self._table.clock_stopped = self._table.clock_stopped, bool(self._causes)
        if self._causes and not was_stopped:
            self._stopped_at = now
            self._left_when_stopped = self._owed or self._left_at(now) or TimeLeft(0, 0)
            self.job.trigger_in(SAVE_SECONDS)
        elif was_stopped and not self._causes:
            if now - self._stopped_at > PROMPT_SECONDS:
                self._owed = self._left_when_stopped
            self._wake_by = None
            self.job.trigger()

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """Keep the phase open while its private messages go out, and restart its clock if they were slow."""
        game, table = self._table.dealt, self._table
        phase_number = game.phase_number
        self._held_until = self._table.clock.now() + HOLD_SECONDS
        try:
            yield
            if table.elapsed() - game.began > PROMPT_SECONDS and not self._hurrying(game):
                await table.submit(Extend(table.elapsed() + game.seconds(game.phase), phase_number))
        finally:
            self._held_until = 0
            self.job.trigger()

    async def _advance(self) -> None:
        table = self._table
        if table.record.closed:
            return
        if table.game is None:
            self._owed = None
            return
        wake_by, self._wake_by = self._wake_by, None
        if wake_by and table.clock.now() > wake_by + ASLEEP_SECONDS and not table.clock_stopped:
            self._owed = self._owed or self._left_at(wake_by)
        if table.clock_stopped:
            self._save_time_left()
        try:
            if self._owed and table.game.paused_with is None:
                await self._give_time_back(table.game, self._owed)
                self._owed = None
            await self._end_if_deserted(table.game)
            await self._play(table.game)
        except StoreError:
            self._owed = self._owed or self._left_at(table.clock.now())  # players' moves are failing too
            raise
        except Exception as error:
            log_failure(log, f"Game {table.id} failed", error)
            await table.submit(Abandon("error"))

    def _save_time_left(self) -> None:
        """A long stop moves the deadline as it goes, so that a restart in the middle of it loses no time."""
        now = self._table.clock.now()
        if now - max(self._stopped_at, self._saved_at) >= SAVE_SECONDS:
            self._saved_at, self._owed = now, self._left_when_stopped
        self.job.trigger_at(max(self._stopped_at, self._saved_at) + SAVE_SECONDS)

    async def _end_if_deserted(self, game: Game) -> None:
        if not (game.end or self._table.present):
            await self._table.submit(Abandon("deserted"))

    def _left_at(self, moment: float) -> TimeLeft | None:
        """Private events are no sign of life here, since the time given back would tell when they were."""
        game = self._table.game
        if game is None:
            return None
        if game.paused_with is not None:
            return TimeLeft(game.phase_number, game.paused_with)
        last_event = next(event.t for event in reversed(game.log) if can_see(None, event))
        left = (game.deadline or 0) - max(last_event, moment - self._table.epoch)
        # Events after the end bear its time, so they do not show when time was last given back.
        return TimeLeft(game.phase_number, min(left, GUESS_SECONDS) if game.end else left)

    async def _give_time_back(self, game: Game, owed: TimeLeft) -> None:
        """A phase that began while the clock was stopped gets its whole length."""
        whole = GUESS_SECONDS if game.end else game.seconds(game.phase)
        left = (
            max(owed.seconds, min(FAIR_SECONDS, whole)) if owed.phase_number == game.phase_number else whole
        )
        await self._table.submit(Extend(self._table.elapsed() + left, game.phase_number))

    async def _play(self, game: Game) -> None:
        table, checked = self._table, None
        await self._agents.wait_for_turn()
        while game.deadline is not None and not table.clock_stopped:
            if self._owed and game.paused_with is None:  # time that is owed during a pause waits for its end
                return
            elapsed = table.elapsed()
            moment, players = self._agents.next_up(elapsed) or (game.deadline, [])
            if moment > elapsed and not self._hurrying(game):
                self._wake_by = table.epoch + moment
                self.job.trigger_at(self._wake_by)
                return
            if moment > elapsed:
                table.epoch = table.clock.now() - moment
                await asyncio.sleep(0)
            if players:
                await self._agents.act(players, max(moment, elapsed), self._hurrying(game))
            elif table.clock.now() < self._held_until and not self._hurrying(game):
                self.job.trigger_at(self._held_until)
                return
            elif table.front_end.has_unread_lines() and elapsed < game.deadline + READING_SECONDS:
                self.job.trigger_in(READING_POLL_SECONDS)
                return
            elif checked != game.phase_number and not (game.end or self._hurrying(game)):
                checked = game.phase_number
                await self._remove_absent(table)
                await self._end_if_deserted(game)
            else:
                await table.submit(Expire(game.phase_number))

    def _hurrying(self, game: Game) -> bool:
        """Someone playing alone never waits through a phase in which they have nothing left to do."""
        if not self._table.solo or game.paused_with is not None:
            return False
        if game.end or self._skip_to_end or self._skipped_phase == game.phase_number:
            return True
        player = self._table.record.people[0].player
        if game.phase == game.talk_phase:
            return False
        turn = Turn(game, player, self._table.elapsed())
        if any(not action.instant for action in turn.actions) or turn.open_actions:
            return not turn.open_actions
        return len(turn.audience or ()) < 2  # or else they may want to whisper
