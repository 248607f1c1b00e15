"""Whether a probability in a hint is borne out as often as it says."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from .. import intervals, plots
from .scoring import Case

_BIN_EDGES = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6)


class Bin(NamedTuple):
    said: float
    suspects: int
    deceivers: float
    interval: intervals.Interval


def bins_of(cases: Sequence[Case], seed: int) -> list[Bin]:
    """Every suspect of every hint at the vote, grouped by the probability shown."""
    rows = [
        (p, truth, it.game) for it in cases if not it.dusk for p, truth in zip(it.p, it.truth, strict=True)
    ]
    said, truth, games = np.array(rows).T
    places = np.digitize(said, _BIN_EDGES)
    return [
        Bin(
            fmean(said[it]),
            int(it.sum()),
            fmean(truth[it]),
            intervals.mean(truth[it], games[it].tolist(), seed),
        )
        for it in (places == place for place in np.unique(places))
    ]


def plot(bins: Sequence[Bin], path: Path) -> None:
    from matplotlib.ticker import PercentFormatter

    said, were = [it.said for it in bins], np.array([it.deceivers for it in bins])
    spread = np.abs(np.array([it.interval for it in bins]).T - were)
    with plots.saved_to(path, inches=(5.4, 5)) as axes:
        axes.plot([0, 1], [0, 1], color="0.6", linestyle="--", linewidth=1, label="perfect calibration")
        label = "hints, with 95% interval and suspects counted"
        axes.errorbar(said, were, spread, marker="o", capsize=3, label=label)
        for it in bins:
            top = it.said, it.interval[1]
            axes.annotate(f"{it.suspects:,}", top, (-6, 6), textcoords="offset points", ha="center", size=8)
        axes.set(xlim=(0, 1), xlabel="Probability in the hint", title="Calibration at the vote")
        axes.set(ylim=(0, 1), ylabel="Share who were deceivers")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(PercentFormatter(1))
        axes.legend(loc="upper left", frameon=False, fontsize=9)
