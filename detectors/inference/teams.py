"""Every way to choose the deceivers."""

from functools import lru_cache
from itertools import chain, combinations

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


@lru_cache(maxsize=32)
def every_team(players: int, deceivers: int) -> Flags:
    """A row for each team, and a column for each player."""
    chosen = np.fromiter(chain.from_iterable(combinations(range(players), deceivers)), np.intp)
    chosen = chosen.reshape(-1, deceivers)
    teams = np.zeros((len(chosen), players), bool)
    np.put_along_axis(teams, chosen, True, axis=1)
    teams.flags.writeable = False
    return teams


@lru_cache(maxsize=32)
def team_matrix(players: int, deceivers: int) -> Floats:
    """`every_team` in numbers, for products with it."""
    teams = every_team(players, deceivers).astype(float)
    teams.flags.writeable = False
    return teams


def softmax(scores: Floats) -> Floats:
    """Along the last axis."""
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))


def log_odds(p: Floats) -> Floats:
    safe = np.clip(p, 1e-9, 1 - 1e-9)
    return np.asarray(np.log(safe / (1 - safe)))
