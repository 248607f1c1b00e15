"""The AUC and its intervals, from ranks. scikit-learn's is too slow to resample."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..inference.teams import Flags, Floats
from . import intervals


class Cases(NamedTuple):
    """One entry for each player or line that was scored."""

    game: NDArray[np.intp]
    deceives: Flags
    score: Floats

    def only(self, chosen: NDArray[np.intp] | Flags) -> "Cases":
        return Cases(self.game[chosen], self.deceives[chosen], self.score[chosen])

    @property
    def auc(self) -> float:
        return auc(self.deceives, self.score)

    def interval(self, seed: int) -> intervals.Interval:
        if math.isnan(self.auc):
            return math.nan, math.nan
        return intervals.bootstrap(lambda drawn: self.only(drawn).auc, self.game.tolist(), seed)

    def gain_over(self, baseline: "Cases", seed: int) -> intervals.Interval:
        """The paired interval of the difference in AUC."""
        return intervals.bootstrap(
            lambda drawn: self.only(drawn).auc - baseline.only(drawn).auc, self.game.tolist(), seed
        )


def auc(deceives: Flags, scores: ArrayLike) -> float:
    """The chance that a deceiver outscores an honest player, or a lie a truth. NaN if either is lacking."""
    deceivers, honest = int(deceives.sum()), int((~deceives).sum())
    if not (deceivers and honest):
        return math.nan
    return 1 - (mean_rank(deceives, scores) - (deceivers - 1) / 2) / honest


def mean_rank(deceives: Flags, scores: ArrayLike) -> float:
    """Of the deceivers, counting from 0 at the highest score. Ties share their ranks evenly."""
    above, tied = standing(scores)
    return float((above + (tied - 1) / 2)[deceives].mean())


def standing(scores: ArrayLike) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """How many score higher than each, and how many the same (itself included)."""
    negated = -np.asarray(scores, float)
    ordered = np.sort(negated)
    above = np.searchsorted(ordered, negated)
    return above, np.searchsorted(ordered, negated, side="right") - above
