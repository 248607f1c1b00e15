"""Scores verdicts on single lines, and picks the threshold that turns scores into verdicts."""

from collections.abc import Hashable, Sequence
from statistics import fmean, pstdev
from typing import Any

import numpy as np
from msgspec import Struct
from numpy.typing import ArrayLike, NDArray

from .. import intervals
from ..auc import auc
from .fitting import Labels

SEEDS = 5
_SMOOTHING = 0.25  # in log odds of the share flagged


class Verdicts(Struct, frozen=True):
    """One trained model's scores for held-out lines, and the threshold that was fixed beforehand."""

    scores: list[float]
    threshold: float

    @property
    def flagged(self) -> Labels:
        return np.array(self.scores) > self.threshold


def best_threshold(scores: ArrayLike, lies: Labels) -> float:
    """For macro-F1. Each cut is averaged with its neighbours, since the very best one is mostly luck."""
    order = np.argsort(scores, kind="stable")[::-1]
    ranked = np.asarray(scores, float)[order]
    flagged = np.arange(1, len(lies))
    curve = _f1(np.cumsum(lies[order])[:-1], flagged, lies.sum(), len(lies)).mean(0)
    odds = np.log(flagged / (len(lies) - flagged))
    low, high = np.searchsorted(odds, [odds - _SMOOTHING, odds + _SMOOTHING])
    totals = np.concatenate([[0], np.cumsum(curve)])
    best = np.argmax((totals[high] - totals[low]) / (high - low))
    return float(ranked[best : best + 2].mean())


def macro_f1(flagged: Labels, lies: Labels) -> float:
    return float(_f1((flagged & lies).sum(), flagged.sum(), lies.sum(), len(lies)).mean())


def figures(runs: Sequence[Verdicts], lies: Labels, groups: Sequence[Hashable]) -> dict[str, Any]:
    """Means over the runs. The interval resamples whole groups of lines."""
    from sklearn.metrics import precision_recall_fscore_support as by_class

    flags = [run.flagged for run in runs]
    found = np.array([by_class(lies, its, labels=[False, True], zero_division=0)[:3] for its in flags])
    precision, recall, f1 = found.mean(0)
    return {
        "macro_f1": float(f1.mean()),
        "macro_f1_sd": pstdev(found[:, 2].mean(1).tolist()),
        "macro_f1_interval": intervals.bootstrap(lambda at: _mean_f1(flags, lies, at), groups),
        "macro_precision": float(precision.mean()),
        "macro_recall": float(recall.mean()),
        "lie_f1": float(f1[1]),
        "auc": fmean(auc(lies, run.scores) for run in runs) if 0 < lies.sum() < len(lies) else None,
    }


def gain(
    runs: Sequence[Verdicts], baseline: Sequence[Verdicts], lies: Labels, groups: Sequence[Hashable]
) -> intervals.Interval:
    """The paired interval of the difference in macro-F1."""
    ours, theirs = ([run.flagged for run in side] for side in (runs, baseline))
    return intervals.bootstrap(lambda at: _mean_f1(ours, lies, at) - _mean_f1(theirs, lies, at), groups)


def _mean_f1(flags: Sequence[Labels], lies: Labels, at: NDArray[np.intp]) -> float:
    return fmean(macro_f1(flagged[at], lies[at]) for flagged in flags)


def _f1(caught: Any, flagged: Any, lies: Any, lines: int) -> NDArray[np.float64]:
    """The F1 of the lies and of the truths, from counts.

    scikit-learn's takes one set of verdicts a call, too slow for every threshold or bootstrap draw.
    """
    cleared = lines - flagged - lies + caught
    totals = np.maximum([flagged + lies, 2 * lines - flagged - lies], 1)
    return np.asarray(2 * np.array([caught, cleared]) / totals, float)
