"""The conditional logit: one option of several is chosen, with odds that are log-linear in its features.

It fits both which team is the true one and whom a voter picks.
"""

from collections.abc import Sequence

import numpy as np

from ...inference.teams import Floats

_MOST_STEPS = 100
_SETTLED = 1e-7

Choice = tuple[Floats, int]
"""A row of features for each option, and which row was chosen."""


def fit(choices: Sequence[Choice], width: int, penalty: float) -> Floats:
    """The likeliest weights under an L2 penalty, by Newton's method."""
    weights = np.zeros(width)
    if not (choices and width):
        return weights
    # Measured from the chosen option, whose score is then 0.
    rows = np.concatenate([options - options[chosen] for options, chosen in choices])
    sizes = np.array([len(options) for options, _ in choices])
    starts = np.cumsum(sizes) - sizes
    for _ in range(_MOST_STEPS):
        scores = rows @ weights
        odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
        weighted = rows * (odds / np.repeat(np.add.reduceat(odds, starts), sizes))[:, None]
        means = np.add.reduceat(weighted, starts)
        curvature = weighted.T @ rows - means.T @ means + penalty * np.eye(width)
        step = np.linalg.solve(curvature, means.sum(axis=0) + penalty * weights)
        weights -= step / max(1, np.abs(step).max())  # a full step can overshoot
        if np.abs(step).max() < _SETTLED:
            break
    return weights
