"""Every way to choose the deceivers."""

from functools import lru_cache
from itertools import chain, combinations

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


@lru_cache(maxsize=32)
def team_matrix(players: int, deceivers: int) -> Floats:
    """A row of 0 and 1 for each team, and a column for each player."""
    chosen = np.fromiter(chain.from_iterable(combinations(range(players), deceivers)), np.intp)
    chosen = chosen.reshape(-1, deceivers)
    teams = np.zeros((len(chosen), players))
    np.put_along_axis(teams, chosen, 1, axis=1)
    teams.flags.writeable = False
    return teams


def softmax(scores: Floats) -> Floats:
    """Along the last axis."""
    weights = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))


def log_odds(p: Floats) -> Floats:
    safe = np.clip(p, 1e-9, 1 - 1e-9)
    return np.asarray(np.log(safe / (1 - safe)))
