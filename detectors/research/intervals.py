"""95% intervals by resampling whole games, since the cases of one game are far from independent."""

from collections.abc import Callable, Hashable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

DRAWS = 2000
Interval = tuple[float, float]


def bootstrap(
    statistic: Callable[[NDArray[np.intp]], float],
    games: Sequence[Hashable],
    seed: int = 0,
    draws: int | None = None,
) -> Interval:
    """`games[i]` is the game of case i, and `statistic` gets the positions of one draw's cases.

    For a paired interval, return a difference from `statistic`. Draws where it is NaN are left out.
    """
    positions: dict[Hashable, list[int]] = {}
    for position, game in enumerate(games):
        positions.setdefault(game, []).append(position)
    cases = [np.array(of_game, np.intp) for of_game in positions.values()]
    picks = np.random.default_rng(seed).integers(len(cases), size=(draws or DRAWS, len(cases)))
    values = [statistic(np.concatenate([cases[game] for game in pick])) for pick in picks]
    low, high = np.nanpercentile(values, [2.5, 97.5])
    return float(low), float(high)


def mean(values: ArrayLike, games: Sequence[Hashable], seed: int = 0) -> Interval:
    of_case = np.asarray(values, float)
    return bootstrap(lambda cases: float(of_case[cases].mean()), games, seed)


def paired(first: ArrayLike, second: ArrayLike, games: Sequence[Hashable], seed: int = 0) -> Interval:
    """The interval of the mean of `first - second`, both measured on the same cases."""
    return mean(np.asarray(first, float) - np.asarray(second, float), games, seed)
