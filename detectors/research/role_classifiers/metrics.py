"""The five metrics of the paper's section 5.5, and the AUC. Ranks count from 0, and ties share evenly."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import intervals

GROUP = 5  # games in the paper's validation set
DRAWS = 1000
FIVE = ("avg_rank", "avg_rank_per_game", "accuracy", "mafia_f1", "bystander_f1")
Floats = NDArray[np.float64]


class Cases(NamedTuple):
    """One entry a player."""

    game: NDArray[np.intp]
    deceives: NDArray[np.bool_]
    score: Floats

    def only(self, chosen: NDArray[np.intp] | NDArray[np.bool_]) -> "Cases":
        return Cases(self.game[chosen], self.deceives[chosen], self.score[chosen])


def auc(cases: Cases) -> float:
    """The chance that a deceiver outscores an honest player. NaN if there is none of either."""
    deceivers, honest = int(cases.deceives.sum()), int((~cases.deceives).sum())
    if not (deceivers and honest):
        return float("nan")
    return 1 - (_mean_rank(cases) - (deceivers - 1) / 2) / honest  # scikit-learn's is too slow to resample


def auc_interval(cases: Cases, seed: int = 0) -> intervals.Interval:
    if np.isnan(auc(cases)):
        return float("nan"), float("nan")
    return intervals.bootstrap(lambda drawn: auc(cases.only(drawn)), cases.game.tolist(), seed)


def gain(cases: Cases, baseline: Cases, seed: int = 0) -> intervals.Interval:
    """The paired interval of the difference in AUC."""
    return intervals.bootstrap(
        lambda drawn: auc(cases.only(drawn)) - auc(baseline.only(drawn)), cases.game.tolist(), seed
    )


def five(cases: Cases) -> tuple[float, ...]:
    """For one group of games, in which as many players are called deceivers as there are."""
    games = [cases.only(cases.game == game) for game in np.unique(cases.game[cases.deceives])]
    per_game = float(np.mean([_mean_rank(game) for game in games]))
    players, deceivers = len(cases.score), int(cases.deceives.sum())
    above, tied = _standing(cases.score)
    missed = deceivers - float(np.clip((deceivers - above) / tied, 0, 1)[cases.deceives].sum())
    f1 = (1 - missed / side for side in (deceivers, players - deceivers))
    return _mean_rank(cases), per_game, 1 - 2 * missed / players, *f1


def five_by_group(cases: Cases, seed: int = 0) -> Floats:
    """A row of `five` for each of many random groups of five games."""
    random, games = np.random.default_rng(seed), np.unique(cases.game)
    picks = (random.permutation(games)[:GROUP] for _ in range(DRAWS))
    groups = (cases.only(np.isin(cases.game, pick)) for pick in picks)
    return np.array([five(group) for group in groups if 0 < group.deceives.mean() < 1])


def _mean_rank(cases: Cases) -> float:
    above, tied = _standing(cases.score)
    return float((above + (tied - 1) / 2)[cases.deceives].mean())


def _standing(score: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """How many score higher than each player, and how many the same (the player included)."""
    ordered = np.sort(-score)
    above = np.searchsorted(ordered, -score)
    return above, np.searchsorted(ordered, -score, side="right") - above
