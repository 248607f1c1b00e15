"""The five metrics of the paper's section 5.5. Ranks count from 0, and ties share evenly."""

import numpy as np

from ...inference.teams import Floats
from ..auc import Cases, mean_rank, standing

GROUP = 5  # games in the paper's validation set
DRAWS = 1000
FIVE = ("avg_rank", "avg_rank_per_game", "accuracy", "mafia_f1", "bystander_f1")


def five(cases: Cases) -> tuple[float, ...]:
    """For one group of games, in which as many players are called deceivers as there are."""
    games = [cases.only(cases.game == game) for game in np.unique(cases.game[cases.deceives])]
    per_game = float(np.mean([mean_rank(game.deceives, game.score) for game in games]))
    players, deceivers = len(cases.score), int(cases.deceives.sum())
    above, tied = standing(cases.score)
    missed = deceivers - float(np.clip((deceivers - above) / tied, 0, 1)[cases.deceives].sum())
    f1 = (1 - missed / side for side in (deceivers, players - deceivers))
    return mean_rank(cases.deceives, cases.score), per_game, 1 - 2 * missed / players, *f1


def five_by_group(cases: Cases, seed: int) -> Floats:
    """A row of `five` for each of many random groups of five games."""
    random, games = np.random.default_rng(seed), np.unique(cases.game)
    picks = (random.permutation(games)[:GROUP] for _ in range(DRAWS))
    groups = (cases.only(np.isin(cases.game, pick)) for pick in picks)
    return np.array([five(group) for group in groups if 0 < group.deceives.mean() < 1])
