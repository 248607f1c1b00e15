"""Learns the signals' weights. How far to trust the games is itself chosen by cross-validation among them."""

from collections.abc import Sequence

import numpy as np

from ....inference.teams import Floats, softmax
from .conditional_logit import Choices, fit

FOLDS = 5
# A weight's L2 penalty is `strength` over its z-score to `power`. Signals all have a scale of about 1.
_SHRINKAGES = ((0, 40), (0, 120), (2, 40), (2, 120), (2, 400), (4, 400), (4, 1600))
_SCALES = (1.0, 0.9, 0.8, 0.7, 0.6, 0.5)


def fit_cautiously(choices: Choices, centres: Sequence[Floats]) -> Floats:
    """The mean of the fits under each centre and shrinkage, weighted by how they do on games left out.

    With so few games, the single best is mostly the luckiest. The mean is scaled to suit those games too.
    """
    games = np.unique(choices.games, return_inverse=True)[1]
    if games.max() + 1 < FOLDS:
        return np.asarray(_every_fit(choices, centres).mean(axis=0))
    folds = [
        (_every_fit(choices.where(games % FOLDS != fold), centres), choices.where(games % FOLDS == fold))
        for fold in range(FOLDS)
    ]
    losses = np.sum([[test.loss(weights) for weights in fits] for fits, test in folds], axis=0)
    shares = softmax(-losses / np.bincount(games).mean())  # a game's moments count as one
    scale = min(_SCALES, key=lambda scale: sum(test.loss(scale * shares @ fits) for fits, test in folds))
    return np.asarray(scale * shares @ _every_fit(choices, centres))


def _every_fit(choices: Choices, centres: Sequence[Floats]) -> Floats:
    return np.array([fit(choices, centre, it) for centre in centres for it in _penalties(choices, centre)])


def _penalties(choices: Choices, centre: Floats) -> list[Floats]:
    """For each shrinkage. A game's moments share one answer, so z-scores count games and not moments."""
    gradients, _ = choices.slopes(centre)
    by_game = np.zeros((choices.games.max() + 1, len(centre)))
    np.add.at(by_game, choices.games, gradients)
    z = np.abs(by_game.sum(axis=0)) / np.sqrt((by_game**2).sum(axis=0) + 1e-9)
    return [strength / np.maximum(z, 0.1) ** power for power, strength in _SHRINKAGES]
