"""Ridge regression of a player's side, against the others at the same table."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse.linalg import LinearOperator, lsqr

from ...inference.teams import Floats


def fit(rows: Any, deceives: ArrayLike, games: ArrayLike, penalty: float) -> Floats:
    """`rows` is dense or sparse. What a whole table shares, such as its topics, gets no weight."""
    table = np.unique(games, return_inverse=True)[1]

    def centred(values: Floats) -> Floats:
        return np.asarray(values - (np.bincount(table, values) / np.bincount(table))[table])

    system = LinearOperator(
        rows.shape, lambda it: centred(rows @ it), lambda it: rows.T @ centred(it), dtype=float
    )
    return np.asarray(lsqr(system, centred(np.array(deceives, float)), damp=penalty**0.5)[0])
