"""Moves one table through time: closes an idle lobby, lets agents act and ends phases."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from detectors.agents import make_agent
from games.commands import Abandon, Expire, Extend, Refused, Speak
from games.rules import Game
from games.seats import Bench, Seat
from games.views import can_see, public_view

from ..failures import log_failure
from ..store.database import StoreError
from .scheduler import Chore, Scheduler, now
from .table import Table

if TYPE_CHECKING:
    from ..voice import Voice

LOBBY_SECONDS = 15 * 60
FAIR_SECONDS = 30  # the least that a phase has left after a restart
HOLD_SECONDS = 120  # the longest that a phase waits for its private messages
ASLEEP_SECONDS = 20  # waking later than this means that the machine slept, or that its clock jumped
PROMPT_SECONDS = 2  # messages that arrive within this have cost nobody any time
log = logging.getLogger(__name__)


class Pacer:
    def __init__(
        self,
        table: Table,
        scheduler: Scheduler,
        voice: "Voice | None",
        weights: Path,
        down_since: float | None,
    ) -> None:
        """`down_since` is for a table that was in play at a restart: when the last process was last seen."""
        self.chore = Chore(scheduler, self._advance)
        self._table = table
        self._voice = voice
        self._weights = weights
        self._down_since = down_since
        self._agents: dict[str, Seat] = {}
        self._bench = Bench(self._agents)
        self._held_until = 0.0
        self._wake_by: float | None = None
        self._causes: set[str] = set()
        self._cut_off_since: float | None = None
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
        self.chore.kick()

    def cut_off(self, cause: str, on: bool) -> None:
        """While any cause keeps the players from acting no phase ends, and then they get the time back."""
        (self._causes.add if on else self._causes.discard)(cause)
        since = self._cut_off_since
        self._cut_off_since = (since or now()) if self._causes else None
        if since and not self._causes:
            if now() - since > PROMPT_SECONDS:
                self._down_since = self._down_since or since
            self.chore.kick()

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """Keep the phase open while its private messages go out, and restart its clock if they were slow."""
        game, table = self._table.dealt, self._table
        phase_number = game.phase_number
        self._held_until = now() + HOLD_SECONDS
        try:
            yield
            if table.clock() - game.began > PROMPT_SECONDS and not self._hurrying(game):
                await table.submit(Extend(table.clock() + game.seconds(game.phase), phase_number))
        finally:
            self._held_until = 0
            self.chore.kick()

    async def _advance(self) -> None:
        table = self._table
        if table.sheet.closed or self._cut_off_since:
            return
        if table.game is None:
            self._down_since = None
            await self._watch_lobby()
            return
        wake_by, self._wake_by = self._wake_by, None
        if wake_by and now() > wake_by + ASLEEP_SECONDS:
            self._down_since = self._down_since or wake_by
        try:
            if self._down_since is not None:
                await self._give_time_back(table.game, self._down_since)
                self._down_since = None
            await self._play(table.game)
        except StoreError:
            self._down_since = self._down_since or now()  # players' moves are failing too
            raise
        except Exception as error:
            log_failure(log, f"Game {table.id} failed", error)
            await table.submit(Abandon("error"))

    async def _watch_lobby(self) -> None:
        table = self._table
        if now() < table.sheet.opened + LOBBY_SECONDS:
            self.chore.kick_at(table.sheet.opened + LOBBY_SECONDS)
            return
        async with table.lock:
            if table.game is None:
                await table.commit(replace(table.sheet, closed=True))

    async def _give_time_back(self, game: Game, down_since: float) -> None:
        """Private events are no sign of life here, since the time given back would tell when they were."""
        last_event = next(event.t for event in reversed(game.log) if can_see(None, event))
        last_seen = max(last_event, down_since - self._table.epoch)
        left = max((game.deadline or 0) - last_seen, min(FAIR_SECONDS, game.seconds(game.phase)))
        await self._table.submit(Extend(self._table.clock() + left, game.phase_number))

    async def _play(self, game: Game) -> None:
        table = self._table
        while game.deadline is not None:
            self._seat_agents(game)
            clock = table.clock()
            moment, players = self._bench.next_up(game, clock) or (game.deadline, [])
            if moment > clock and not self._hurrying(game):
                self._wake_by = table.epoch + moment
                self.chore.kick_at(self._wake_by)
                return
            if moment > clock:
                table.epoch = now() - moment
                await asyncio.sleep(0)
            if players:
                await self._let_act(game, players, max(moment, clock))
            elif now() < self._held_until and not self._hurrying(game):
                self.chore.kick_at(self._held_until)
                return
            else:
                await table.submit(Expire(game.phase_number))

    def _seat_agents(self, game: Game) -> None:
        """Seeded from the sheet, so that each agent keeps its character over a restart."""
        sheet = self._table.sheet
        for player in set(sheet.agents) - self._agents.keys():
            seed = int(sheet.opened * 1000) + game.players.index(player)
            self._agents[player] = make_agent(player, seed, sheet.settings.agent_preset, self._weights)

    async def _let_act(self, game: Game, players: list[str], moment: float) -> None:
        for move in self._bench.moves(game, players, moment):
            public = isinstance(move, Speak) and game.phase == game.talk_phase
            if self._voice and isinstance(move, Speak) and public and not self._hurrying(game):
                move = await self._voice.word(public_view(game.record()), move)
            with suppress(Refused):  # the phase ended, or the target left, while the agent was deciding
                await self._table.submit(move)

    def _hurrying(self, game: Game) -> bool:
        """Someone playing alone never waits through a phase in which they have nothing left to do."""
        if not self._table.solo or game.paused_with is not None:
            return False
        if game.end or self._skip_to_end or self._skipped_phase == game.phase_number:
            return True
        player = self._table.sheet.people[0].player
        if game.phase == game.talk_phase:
            return False
        if game.targets(player):
            return player in game.votes
        return not (game.may_speak(player) and len(game.team(player)) > 1)  # a mason may want to whisper
