"""`standard` and `utterance` on forum games. Imports torch."""

from collections.abc import Sequence
from functools import partial

from ....evidence.role_classifiers.classifiers import LinearHead
from ....evidence.role_classifiers.dialog import DialogLine
from ....evidence.role_classifiers.spec import ClassifierSpec
from ...jobs import Job
from .. import pooling
from ..labelled_chat import Labelled, Scores
from ..pooling import Said
from . import reading


class PooledLearner:
    """The encoder reads each game once. After that a head takes a moment, whichever games it learns from."""

    def __init__(self, job: Job, name: str, spec: ClassifierSpec, games: Sequence[Labelled]) -> None:
        self._games = games
        read = partial(_pool, name, spec)
        self._pooled = reading.each_game(job, name, spec, read, games, dict[str, Said])

    def fit(self, training: Sequence[int]) -> LinearHead:
        return pooling.fit([self._games[at] for at in training], [self._pooled[at] for at in training])

    def scores(self, trainings: Sequence[Sequence[int]], test: Sequence[int]) -> list[list[Scores]]:
        return [[pooling.scores(head, self._pooled[at]) for at in test] for head in map(self.fit, trainings)]


def _pool(name: str, spec: ClassifierSpec, lines: Sequence[DialogLine]) -> dict[str, Said]:
    return pooling.pool(reading.model(name, spec), lines)
