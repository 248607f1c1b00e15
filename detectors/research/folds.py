"""Splits by game. Each is a pair of lists of positions: (games to train on, games to score)."""

from collections.abc import Sequence

from games.engine.transcript import Transcript

from ..interface import DetectorError

FOLDS = 5
Split = tuple[list[int], list[int]]


def by_game(count: int, folds: int = FOLDS) -> list[Split]:
    """Game i is scored in fold i mod `folds`."""
    if count < folds:
        raise DetectorError(f"cross-validation needs at least {folds} games, not {count}")
    return _leave_out([position % folds for position in range(count)])


def by_source(games: Sequence[Transcript]) -> list[Split]:
    """Each corpus in turn is scored, after training on the others."""
    return _leave_out([game.source for game in games])


def _leave_out(groups: Sequence[object]) -> list[Split]:
    """Each group in turn, in order of first appearance."""
    from sklearn.model_selection import PredefinedSplit

    order = list(dict.fromkeys(groups))
    splits = PredefinedSplit([order.index(group) for group in groups]).split()
    return [(train.tolist(), test.tolist()) for train, test in splits]
