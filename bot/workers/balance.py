"""Estimates how often each side wins a setup, by playing it out in another process."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
from cachetools import LRUCache

from detectors.agents import make_agent
from games.aliases import ALIASES
from games.catalog import GAMES
from games.engine.commands import Refused
from games.engine.game import Game
from games.engine.settings import Settings, TableSettings
from games.seats import RandomSeat, Seat
from games.simulation import play_out

from .process import WorkerProcess

AGENT_SECONDS, RANDOM_SECONDS = 8.0, 1.5  # of play, for each request
MOST_GAMES = 1000  # of each kind, however often it is asked for
PATIENCE_SECONDS = 90
IDLE_SECONDS = 120
MOST_WAITING = 5
REMEMBERED = 500


class Share(NamedTuple):
    """How often a side won, within its 95% Wilson interval."""

    rate: float
    low: float
    high: float


@dataclass(frozen=True)
class Tally:
    winners: Counter[str] = field(default_factory=Counter)
    shares: dict[str, Share] = field(default_factory=dict)  # of the two sides, and of anyone else who won

    @property
    def games(self) -> int:
        return self.winners.total()


class Balance(NamedTuple):
    players: int
    agents: Tally
    random: Tally


class BalanceEstimator:
    def __init__(self, weights: Path) -> None:
        self.process = WorkerProcess(idle_seconds=IDLE_SECONDS)
        self._weights = weights
        self._known: LRUCache[bytes, Balance] = LRUCache(REMEMBERED)
        self._waiting = 0

    async def estimate(self, kind: str, settings: Settings, players: int) -> Balance:
        """Asking again plays more games, and adds them to the earlier ones."""
        # Only the game's own rules count: timers and masks would slow it, or split what is known.
        settings = msgspec.structs.replace(settings, **msgspec.structs.asdict(TableSettings(agents=True)))
        GAMES[kind](ALIASES[:players], settings)  # refuses a table that the setup does not fit
        key = msgspec.json.encode((kind, settings, players))
        known = self._known.get(key, Balance(players, Tally(), Tally()))
        if known.agents.games >= MOST_GAMES:
            return known
        if self._waiting >= MOST_WAITING:
            raise Refused("busy")
        self._waiting += 1
        try:
            play = partial(_play_more, GAMES[kind], settings, players)
            calls = [
                partial(
                    play, known.agents, partial(make_agent, weights=self._weights), AGENT_SECONDS, MOST_GAMES
                ),
                partial(play, known.random, _random_seat, RANDOM_SECONDS, MOST_GAMES),
            ]
            known = self._known[key] = Balance(players, *await self.process.run(PATIENCE_SECONDS, calls))
        finally:
            self._waiting -= 1
        return known


def _random_seat(player: str, seed: int) -> Seat:
    return RandomSeat(Random(seed))


def _play_more(
    rules: type[Game],
    settings: Settings,
    players: int,
    before: Tally,
    make_seat: Callable[[str, int], Seat],
    seconds: float,
    most: int,
) -> Tally:
    from scipy.stats import binomtest  # slow to import, so not in the bot

    winners, until = before.winners.copy(), time.monotonic() + seconds
    for number in range(before.games, most):
        rng = Random(number)
        seats = {player: make_seat(player, rng.getrandbits(32)) for player in rng.sample(ALIASES, players)}
        if end := play_out(rules(list(seats), settings), seats, rng).end:
            winners[end.winner] += 1
        if time.monotonic() > until:
            break
    games, shares = winners.total(), {}
    sides = [role.side.id for role in rules.all_roles.values() if not role.plays_alone]
    for winner in dict.fromkeys([*sides, *(it for it, _ in winners.most_common())]):
        low, high = binomtest(winners[winner], games).proportion_ci(method="wilson")
        shares[winner] = Share(winners[winner] / games, float(low), float(high))
    return Tally(winners, shares)
