"""What the role models must beat on a forum."""

from collections.abc import Sequence

import numpy as np

from ....evidence.role_classifiers.dialog import ALIAS
from .. import ridge
from ..labelled_chat import Labelled, Scores, by_player

LEAST_SHARE = 0.01  # of the training players, who must have used a term
PENALTY = 0.3


class TfIdfLearner:
    """Words, marks and pairs of them, in the lines that the models read, fitted as their heads are."""

    def __init__(self, games: Sequence[Labelled]) -> None:
        from sklearn.feature_extraction.text import CountVectorizer

        said = [(at, *its) for at, game in enumerate(games) for its in by_player(game.lines).items()]
        self._game = np.array([at for at, _, _ in said])
        self._player = [player for _, player, _ in said]
        self._deceives = np.array([player in games[at].deceivers for at, player, _ in said])
        terms = CountVectorizer(token_pattern=r"[\w']+|[^\w ]", ngram_range=(1, 2))
        self._counts = terms.fit_transform(ALIAS.sub("@", "\n".join(texts)) for _, _, texts in said)

    def scores(self, trainings: Sequence[Sequence[int]], test: Sequence[int]) -> list[list[Scores]]:
        return [self._scores(training, test) for training in trainings]

    def _scores(self, training: Sequence[int], test: Sequence[int]) -> list[Scores]:
        from sklearn.feature_extraction.text import TfidfTransformer

        known = np.isin(self._game, training)
        users = self._counts[known].getnnz(axis=0)
        counts = self._counts[:, users >= max(2, LEAST_SHARE * known.sum())]
        rows = TfidfTransformer(sublinear_tf=True).fit(counts[known]).transform(counts)
        scores = rows @ ridge.fit(rows[known], self._deceives[known], self._game[known], PENALTY)
        scores -= scores[known].mean()
        return [
            {self._player[row]: float(scores[row]) for row in np.flatnonzero(self._game == at)} for at in test
        ]
