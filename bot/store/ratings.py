"""How one game moves its players' ratings. `python -m benchmarks.ratings` checks them against known skill."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from games.engine.events import Phase
from games.engine.game import Game
from games.engine.roles import Alignment, Side

from .holdings import has_won
from .privacy.erasure import ERASED_USER
from .records import Holder, TableRecord

START_POINTS = 1000
POINTS_A_UNIT = 400 / math.log(10)  # as in Elo
Key = int | str  # a person's id, or the name of something else that decides games


class Strength(NamedTuple):
    """A belief about it, in units of the log odds of a win."""

    mean: float
    spread: float

    @property
    def points(self) -> int:
        return round(START_POINTS + POINTS_A_UNIT * self.mean)


NEW_PLAYER = Strength(0, 0.6)
SIDE_EDGE = Strength(0, 0.7)
LONE_EDGE = Strength(-0.7, 0.7)  # a third party wins about one game in three
SETUP_EDGE = Strength(0, 0.5)  # beyond that of the side
DRIFT = 0.02  # a game, so that nothing is ever settled for good
_MODEL = BradleyTerryFull(beta=math.sqrt(0.5), tau=0.0)


class Entrant(NamedTuple):
    key: Key
    side: Side
    share: float  # of the game that was left when they took their seat
    won: bool


def entrants(record: TableRecord, game: Game) -> list[Entrant]:
    """Everyone who held a seat. Nobody, unless people played against people."""
    phases = [index for index, event in enumerate(game.log) if isinstance(event, Phase)]

    def entrant(holder: Holder) -> Entrant:
        missed = sum(index < holder.since for index in phases[1:])
        key: Key = f"agent {record.settings.skill}" if holder.user is None else holder.user
        key = "erased" if key == ERASED_USER else key
        side = game.role_of(holder.player).side
        return Entrant(key, side, 1 - missed / len(phases), has_won(holder, game, record))

    sides = {game.role_of(it.player).side for it in record.holders if it.user is not None}
    return list(map(entrant, record.holders)) if len(sides) > 1 else []


def rate(table: Sequence[Entrant], setup: str, known: Mapping[Key, Strength]) -> dict[Key, Strength]:
    """The new strengths of all that had a part in the game. `setup` names its roles and its size.

    Each side plays a match of its own against the rest of the table, with its usual edge as a teammate.
    So any number of sides can win, a win always gains, and a loss always costs.
    """
    sides = dict.fromkeys(it.side for it in table)
    edges = {side: (side.id, f"{side.id} in {setup}") for side in sides}
    priors: dict[Key, Strength] = {it.key: NEW_PLAYER for it in table}
    for side, (usual, here) in edges.items():
        priors |= {usual: LONE_EDGE if side.alignment is Alignment.ALONE else SIDE_EDGE, here: SETUP_EDGE}
    before = {key: _drifted(known[key]) if key in known else prior for key, prior in priors.items()}
    after = dict(before)
    for side in sides:
        own = [it for it in table if it.side == side]
        team = _weights(own) | dict.fromkeys(edges[side], 1.0)
        rest = _weights([it for it in table if it.side != side])
        side_won = any(it.won for it in own)
        # Whoever gave up a seat has lost, whatever became of their side.
        outcomes = dict.fromkeys(team, side_won) | {it.key: it.won for it in own if isinstance(it.key, int)}
        matches = {won: _match(team, rest, before, won) for won in set(outcomes.values())}
        for key, won in outcomes.items():
            new = matches[won][key]
            after[key] = Strength(after[key].mean + new.mean - before[key].mean, new.spread)
    return after


def _drifted(strength: Strength) -> Strength:
    return Strength(strength.mean, math.hypot(strength.spread, DRIFT))


def _weights(team: Sequence[Entrant]) -> dict[Key, float]:
    """An average player's strength is 0, so numbers alone give a side nothing. Agents share one strength."""
    weights: dict[Key, float] = defaultdict(float)
    for it in team:
        weights[it.key] += it.share
    return dict(weights)


def _match(
    team: Mapping[Key, float], rest: Mapping[Key, float], strengths: Mapping[Key, Strength], won: bool
) -> dict[Key, Strength]:
    """openskill adds up a team, so each strength goes in times its weight, and comes out divided by it."""
    teams = [
        [_MODEL.rating(weight * strengths[key].mean, weight * strengths[key].spread) for key, weight in it]
        for it in (team.items(), rest.items())
    ]
    rated, _ = _MODEL.rate(teams, ranks=[0.0, 1.0] if won else [1.0, 0.0])
    return {
        key: Strength(new.mu / weight, new.sigma / weight)
        for (key, weight), new in zip(team.items(), rated, strict=True)
    }


def setup_of(record: TableRecord) -> str:
    return f"{record.settings.setup_name} for {len(record.players)}"
