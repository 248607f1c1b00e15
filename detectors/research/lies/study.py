"""The lie models on Diplomacy: what each reads, and how its threshold is fixed without the test games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...evidence.lies import features
from ...evidence.lies.network import Network
from ...language.encoder import BERT, SMALL, Vectors
from .. import folds
from ..corpora import diplomacy
from . import board, embeddings, fitting, metrics
from .fitting import Training

Positions = NDArray[np.intp]
Scorer = Callable[["Lines", Positions], Vectors]
Learner = Callable[["Lines", Positions, int], Scorer]


class Lines:
    """The messages of some games, end to end."""

    def __init__(self, games: Sequence[Sequence[diplomacy.Message]], cache: Path) -> None:
        self.games = games
        self.messages = [message for game in games for message in game]
        self.texts = [message.text for message in self.messages]
        self.lies = np.array([message.lie for message in self.messages])
        self.game = np.repeat(np.arange(len(games)), [len(game) for game in games])
        self.all = np.arange(len(self.messages))
        self._cache = cache
        self._inputs: dict[LieNetworkSpec, tuple[Vectors, Vectors]] = {}

    @property
    def conversations(self) -> list[tuple[int, frozenset[str]]]:
        pairs = zip(self.game.tolist(), self.messages, strict=True)
        return [(game, frozenset((it.sender, it.receiver))) for game, it in pairs]

    def inputs(self, spec: "LieNetworkSpec", at: Positions) -> tuple[Vectors, Vectors]:
        if spec not in self._inputs:
            vectors = embeddings.cached(self.texts, spec.encoder, self._cache, unit=spec.encoder == SMALL)
            self._inputs[spec] = vectors, features.matrix(self._rows, spec.features)
        vectors, measured = self._inputs[spec]
        return vectors[at], measured[at]

    @cached_property
    def _rows(self) -> list[features.Row]:
        return [row for game in self.games for row in board.of_messages(game)]


@dataclass(frozen=True)
class LieNetworkSpec:
    encoder: str
    features: tuple[str, ...]
    training: Training

    def fit(self, lines: Lines, at: Positions, seed: int) -> Network:
        return fitting.fit(*lines.inputs(self, at), lines.lies[at], self.training, seed)

    def __call__(self, lines: Lines, at: Positions, seed: int) -> Scorer:
        trained = self.fit(lines, at, seed)
        return lambda others, where: trained(*others.inputs(self, where))


PUBLISHED = LieNetworkSpec(BERT, board.PUBLISHED, Training())
_TUNED = Training(prior=None, rate=3e-3, batch=128, epochs=15, dropout=0.5, decay=0.3)
SMALLER = LieNetworkSpec(SMALL, features.WORDING + board.BOARD, _TUNED)
IN_CONTEXT = replace(SMALLER, features=SMALLER.features + features.CONTEXT)
IMPROVED = replace(SMALLER, features=IN_CONTEXT.features + features.HISTORY)
AT_A_TABLE = replace(SMALLER, features=features.AT_A_TABLE)


@dataclass(frozen=True)
class Ensemble:
    """The mean logit of several networks of each kind. It flags the share of new lines that it expects to."""

    kinds: tuple[LieNetworkSpec, ...]
    members: int = 3

    def __call__(self, lines: Lines, at: Positions, seed: int) -> Scorer:
        seeds = range(seed * self.members, (seed + 1) * self.members)
        scorers = [kind(lines, at, its) for kind in self.kinds for its in seeds]
        return lambda others, where: np.mean([scorer(others, where) for scorer in scorers], 0)


ENSEMBLE = Ensemble((IMPROVED, replace(IMPROVED, encoder=BERT)))


def tf_idf(lines: Lines, at: Positions, seed: int) -> Scorer:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    words = TfidfVectorizer(ngram_range=(1, 2), min_df=5, sublinear_tf=True)
    model: Any = make_pipeline(words, LogisticRegression(C=0.5))
    model.fit([lines.texts[i] for i in at], lines.lies[at])
    return lambda others, where: model.decision_function([others.texts[i] for i in where])


def cross_validate(learner: Learner, lines: Lines, seed: int) -> metrics.Verdicts:
    """Each line's held-out score as a quantile of the training lines' scores, and the best cut.

    A quantile carries over from one trained network to the next, which a logit does not: it drifts with
    the last few batches.
    """
    quantiles = np.empty(len(lines.all))
    for _, held_out in folds.by_game(len(lines.games)):
        held = np.isin(lines.game, held_out)
        scores = learner(lines, lines.all[~held], seed)(lines, lines.all)
        quantiles[held] = np.searchsorted(np.sort(scores[~held]), scores[held]) / np.sum(~held)
    return metrics.Verdicts(quantiles.tolist(), metrics.best_threshold(quantiles, lines.lies))


def score(learner: Learner, known: Lines, unseen: Lines, quantile: float, seed: int) -> metrics.Verdicts:
    scorer = learner(known, known.all, seed)
    scores = scorer(unseen, unseen.all)
    cut_among = scores if isinstance(learner, Ensemble) else scorer(known, known.all)
    return metrics.Verdicts(scores.tolist(), float(np.quantile(cut_among, quantile)))
