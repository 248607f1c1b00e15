"""Estimates how often each side wins a setup, by playing it out in another process."""

import math
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from statistics import NormalDist
from typing import NamedTuple, Self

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
_Z = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    """How often a side won, within its 95% Wilson interval."""

    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, wins: int, games: int) -> Self:
        """Not by scipy.stats, whose import takes as long as six games of agents."""
        middle = wins + _Z**2 / 2
        margin = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
        return cls(wins / games, (middle - margin) / (games + _Z**2), (middle + margin) / (games + _Z**2))


@dataclass(frozen=True)
class Tally:
    winners: Counter[str]  # the two sides first, whether or not they have won

    @property
    def games(self) -> int:
        return self.winners.total()

    @property
    def shares(self) -> dict[str, Share]:
        return {winner: Share.of(wins, self.games) for winner, wins in self.winners.items()}


class Balance(NamedTuple):
    settings: Settings  # those that the games were played with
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
        rules = GAMES[kind]
        rules(ALIASES[:players], settings)  # refuses a table that the setup does not fit
        no_games = Tally(
            Counter({role.side.id: 0 for role in rules.all_roles.values() if not role.plays_alone})
        )
        key = msgspec.json.encode((kind, settings, players))
        known = self._known.get(key, Balance(settings, players, no_games, no_games))
        if known.agents.games >= MOST_GAMES:
            return known
        if self._waiting >= MOST_WAITING:
            raise Refused("busy")
        self._waiting += 1
        try:
            play = partial(_play_more, rules, settings, players, MOST_GAMES)
            calls = [
                partial(play, known.agents, partial(make_agent, weights=self._weights), AGENT_SECONDS),
                partial(play, known.random, _random_seat, RANDOM_SECONDS),
            ]
            agents, random = await self.process.run(PATIENCE_SECONDS, calls)
            known = self._known[key] = Balance(settings, players, agents, random)
        finally:
            self._waiting -= 1
        return known


def _random_seat(player: str, seed: int) -> Seat:
    return RandomSeat(Random(seed))


def _play_more(
    rules: type[Game],
    settings: Settings,
    players: int,
    most: int,
    before: Tally,
    make_seat: Callable[[str, int], Seat],
    seconds: float,
) -> Tally:
    """At least one game, and no further one that is likely to overrun: a large table's takes seconds."""
    winners, began = before.winners.copy(), time.monotonic()
    for played, number in enumerate(range(before.games, most), 1):
        rng = Random(number)
        seats = {player: make_seat(player, rng.getrandbits(32)) for player in rng.sample(ALIASES, players)}
        if end := play_out(rules(list(seats), settings), seats, rng).end:
            winners[end.winner] += 1
        spent = time.monotonic() - began
        if spent + spent / played > seconds:
            break
    return Tally(winners)
