"""Splits by game. Each is a pair of lists of positions: (games to train on, games to score)."""

from collections.abc import Sequence

from games.engine.transcript import Transcript

from ..interface import DetectorError

FOLDS = 5
Split = tuple[list[int], list[int]]


def by_game(count: int) -> list[Split]:
    """Game i is scored in fold i mod `FOLDS`."""
    if count < FOLDS:
        raise DetectorError(f"cross-validation needs at least {FOLDS} games, not {count}")
    return _leave_out([position % FOLDS for position in range(count)])


def by_source(games: Sequence[Transcript]) -> list[Split]:
    """Each corpus in turn is scored, after training on the others."""
    return _leave_out([game.source for game in games])


def _leave_out(groups: Sequence[object]) -> list[Split]:
    """Each group in turn, in order of first appearance."""
    return [
        (
            [at for at, its in enumerate(groups) if its != group],
            [at for at, its in enumerate(groups) if its == group],
        )
        for group in dict.fromkeys(groups)
    ]
