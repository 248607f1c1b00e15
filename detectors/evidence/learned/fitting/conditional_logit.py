"""The conditional logit: one option of several is the true one, with odds that are log-linear in features."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ....inference.teams import Floats, softmax

_MOST_STEPS = 50
_SETTLED = 1e-3


@dataclass(frozen=True)
class Choices:
    """The first option of each choice is the true one."""

    features: NDArray[np.float32]  # by choice, option and feature, less those of the true option
    offsets: Floats  # log odds that are known already; -inf where a choice has fewer options
    games: NDArray[np.intp]

    def where(self, kept: NDArray[np.bool_]) -> "Choices":
        return Choices(self.features[kept], self.offsets[kept], self.games[kept])

    def chances(self, weights: Floats) -> Floats:
        return softmax(self.offsets + self.features @ weights.astype(np.float32))

    def loss(self, weights: Floats) -> float:
        return float(-np.log(self.chances(weights)[:, 0] + 1e-12).sum())

    def slopes(self, weights: Floats) -> tuple[Floats, Floats]:
        """The gradient of each choice's loss, and the curvature of their sum."""
        weighted = self.features * self.chances(weights).astype(np.float32)[..., None]
        means = weighted.sum(axis=1).astype(float)
        width = self.features.shape[-1]
        return means, weighted.reshape(-1, width).T @ self.features.reshape(-1, width) - means.T @ means


def fit(choices: Choices, centre: Floats, penalties: Floats) -> Floats:
    """The likeliest weights under an L2 penalty on their distance from `centre`, by Newton's method."""
    weights = centre.copy()
    for _ in range(_MOST_STEPS):
        gradients, curvature = choices.slopes(weights)
        gradient = gradients.sum(axis=0) + penalties * (weights - centre)
        step = np.linalg.solve(curvature + np.diag(penalties), gradient)
        size = np.sqrt(abs(step @ gradient) / len(choices.games))  # about how far it moves the log odds
        weights -= step / max(1, size)  # a full step can overshoot
        if size < _SETTLED:
            break
    return weights
